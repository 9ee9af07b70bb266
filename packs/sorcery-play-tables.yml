entries:
  - _id: tableHitchIdeas0
    name: Complications for a Hitch (House)
    icon: knot
    description: >-
      <p>Roll when a result of 0 succeeds with a hitch. The action still works, and this comes with it.</p>
    results:
      - { name: "Someone saw, and is reaching for a phone.", icon: smartphone }
      - { name: "It takes longer than it should, and the other side gets a move.", icon: hourglass }
      - { name: "Something that you were holding is now just out of reach.", icon: drop-weapon }
      - { name: "It is loud. Whoever is nearest comes to look.", icon: ringing-alarm }
      - { name: "It will not last. You have until the end of the scene, at best.", icon: stopwatch }
      - { name: "You leave something behind that can be traced to you.", icon: finger-print }
      - { name: "You overreach, and take −2 on your next roll.", icon: falling }
      - { name: "A friend has to step in, and is now as exposed as you are.", icon: three-friends }
      - { name: "Something that you carry breaks or runs out. Say which.", icon: battery-0 }
      - { name: "It works too well, and goes one step further than you meant.", icon: domino-tiles }
      - { name: "The nearest lights go out.", icon: light-bulb }
      - { name: "Someone who had no part in this pays for it, and knows your face.", icon: angry-eyes }
      - { name: "The way that you came is no longer a way out.", icon: closed-doors }
      - { name: "You give away what you want, to the person best placed to use it.", icon: poker-hand }
      - { name: "This trick is spent. It will not work here a second time.", icon: matchbox }
      - { name: "Your phone rings. It is a contact, who needs you now.", icon: vibrating-smartphone }
      - { name: "Someone else gets the credit, or the blame, and will want a word.", icon: pointing }
      - { name: "You are left marked, by a stain, a tear or a smell that needs explaining.", icon: splash }
      - { name: "A small thing nearby is swapped for its twin from another cut. It will matter.", icon: card-exchange }
      - { name: "Something between the cuts turns to look. Next time it will be closer.", icon: evil-eyes }
