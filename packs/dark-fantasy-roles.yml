defaults:
  type: foe
  flags: { dark-fantasy-sorcery: { role: true } }
  system: { house: true }
  prototypeToken:
    actorLink: false
    appendNumber: true
    lockRotation: true
    disposition: -1 # Hostile
    displayBars: 20 # When an owner hovers
    bar1: { attribute: endurance }

entries:
  - _id: roleInnkeeper000
    name: Innkeeper
    icon: beer-stein
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCudgel000000
    system:
      wounds: { max: 2 }
      threats:
        - { name: Swings the bung mallet }
        - { name: Calls the whole room on you, stat: spirit }
      notes: >-
        <p>Knows who came through last week, and what they paid with.</p>
        <p><strong>Wants.</strong> The slate settled and the furniture whole.</p>
  - _id: rolePeddler00000
    name: Peddler
    icon: pay-money
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDirk00000000
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTinderbox000
    system:
      wounds: { max: 1 }
      threats:
        - { name: Stabs and runs }
        - { name: Talks you out of your purse, stat: intellect }
      notes: >-
        <p>Carries a little of everything, some of it from graves.</p>
        <p><strong>Wants.</strong> Company as far as the next town.</p>
  - _id: roleFriar0000000
    name: Friar
    icon: monk-face
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearQuarterstaff
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolySymbol00
    system:
      wounds: { max: 2 }
      threats:
        - { name: Lays about with a staff }
        - { name: Names your sins aloud, stat: spirit }
      notes: >-
        <p>Has buried more people this year than were ever baptized here.</p>
        <p><strong>Wants.</strong> A sign that anyone is listening.</p>
  - _id: roleSmith0000000
    name: Smith
    icon: blacksmith
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearMace00000000
    system:
      wounds: { max: 3 }
      threats:
        - { name: Brings the hammer down }
        - { name: Pins you against the forge, stat: might }
      notes: >-
        <p>Burned to the elbows, and makes more coffin nails than horseshoes.</p>
        <p><strong>Wants.</strong> Good iron, from wherever it comes.</p>
  - _id: roleGuard0000000
    name: Guard
    icon: guards
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBoarSpear000
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearShield000000
    system:
      wounds: { max: 2 }
      threats:
        - { name: Thrusts from behind the shield }
        - { name: Wrestles you to the ground, stat: might }
      notes: >-
        <p>Paid late, and cold since autumn.</p>
        <p><strong>Wants.</strong> A quiet watch, or something for the trouble.</p>
  - _id: roleBrigand00000
    name: Brigand
    icon: robber
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWoodcuttersA
    system:
      wounds: { max: 2 }
      threats:
        - { name: Hacks at whoever is nearest }
        - { name: Trips you into the ditch, stat: agility }
      notes: >-
        <p>Had a field once, and will tell you who took it.</p>
        <p><strong>Wants.</strong> Your boots, and no witnesses.</p>
  - _id: roleTracker00000
    name: Tracker
    icon: archer
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHuntingBow00
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSnareTrap000
    system:
      wounds: { max: 2 }
      threats:
        - { name: Shoots from the trees }
        - { name: Leads you onto a snare, stat: intellect }
      notes: >-
        <p>Saw your fire two nights ago.</p>
        <p><strong>Wants.</strong> To be home before the thing in the woods wakes.</p>
  - _id: roleNoble0000000
    name: Noble
    icon: crown
    items:
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearArmingSword0
    system:
      wounds: { max: 2 }
      threats:
        - { name: Fences as the masters taught }
        - { name: Commands you to kneel, stat: spirit }
      notes: >-
        <p>The name is old, and so are the debts.</p>
        <p><strong>Wants.</strong> Obedience, and an heir who lives.</p>
