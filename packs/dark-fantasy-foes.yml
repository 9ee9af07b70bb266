defaults:
  type: foe
  system: { house: true }
  prototypeToken:
    actorLink: false
    appendNumber: true
    lockRotation: true
    disposition: -1 # Hostile
    displayBars: 20 # When an owner hovers
    bar1: { attribute: endurance }

entries:
  - _id: foeStarvingDeser
    name: Starving Deserter
    icon: swordman
    system:
      wounds: { max: 1 }
      threats:
        - { name: Rushes in screaming }
        - { name: Snatches your pack, stat: agility }
      notes: >-
        <p>A boy in a dead man's coat, with the badge cut off and the belt on its last hole.</p>
        <p><strong>Fights.</strong> Rushes in screaming, from behind if he can. He runs as soon as he sees his own
        blood.</p>
        <p><strong>Wants.</strong> Your food, and never to be taken back.</p>
  - _id: foeGallowsHound0
    name: Gallows Hound
    icon: hound
    system:
      wounds: { max: 1 }
      threats:
        - { name: Goes for the hamstrings }
        - { name: Runs you down, stat: might }
      notes: >-
        <p>A long gray dog, fat from what drops under the gibbet. There are always more behind it.</p>
        <p><strong>Fights.</strong> One barks in front while the others go for the hamstrings. Fire holds them off.</p>
        <p><strong>Wants.</strong> Whoever is slowest.</p>
  - _id: foeFlagellant000
    name: Flagellant
    icon: whip
    system:
      wounds: { max: 2 }
      threats:
        - { name: Swings the hooked scourge }
        - { name: Names you the guilty one, stat: spirit }
      notes: >-
        <p>Barefoot and hooded, with a back like a plowed field.</p>
        <p><strong>Fights.</strong> Swings a hooked scourge and never guards. Pain only proves the point.</p>
        <p><strong>Wants.</strong> The plague to end, and someone to be guilty of it.</p>
  - _id: foeUnburied00000
    name: Unburied
    icon: shambling-zombie
    system:
      wounds: { max: 2 }
      threats:
        - { name: Claws with black nails }
        - { name: Takes hold and does not let go, stat: might }
      notes: >-
        <p>Somebody's neighbor, weeks dead, still dressed for the day that it happened.</p>
        <p><strong>Fights.</strong> Takes hold and does not let go. It is slow, but it walks all night while you
        sleep.</p>
        <p><strong>Wants.</strong> A grave with its name on it. Dig one, and it will climb in.</p>
  - _id: foePlagueWarden0
    name: Plague Warden
    icon: plague-doctor-profile
    system:
      wounds: { max: 2 }
      threats:
        - { name: Hooks you with the pole }
        - { name: Throws quicklime, stat: agility }
      notes: >-
        <p>Waxed coat, beaked mask, and a bucket of red paint for doors.</p>
        <p><strong>Fights.</strong> Keeps you at the end of a hooked pole, throws quicklime and whistles for help.</p>
        <p><strong>Wants.</strong> Nobody to leave. Under the mask, the first sores have come up.</p>
  - _id: foeMillLeech0000
    name: Mill Leech
    icon: leeching-worm
    system:
      wounds: { max: 3 }
      threats:
        - { name: Fastens on }
        - { name: Rolls you under, stat: might }
      notes: >-
        <p>As long as a rowboat, and easily taken for a sunken log until it swells.</p>
        <p><strong>Fights.</strong> Fastens on underwater, where the bite is not felt, and rolls. Salt makes it let
        go.</p>
        <p><strong>Wants.</strong> Warmth. The miller has been sending it travelers.</p>
  - _id: foeHarvestEffigy
    name: Harvest Effigy
    icon: scarecrow
    system:
      wounds: { max: 3 }
      threats:
        - { name: Reaps at knee height }
        - { name: Is nearer when you look back, stat: spirit }
      notes: >-
        <p>Sacking and straw on a frame that is not all wood. It is one field nearer each morning.</p>
        <p><strong>Fights.</strong> Stands still while watched, then reaps at knee height. Points pass through it, but
        it burns well.</p>
        <p><strong>Wants.</strong> The tenth sheaf or the tenth child, as was agreed.</p>
  - _id: foeWeepingBride0
    name: Weeping Bride
    icon: spectre
    system:
      wounds: { max: 3 }
      threats:
        - { name: Holds you under }
        - { name: Offers you her hand, stat: spirit }
      notes: >-
        <p>A wet veil with nothing much behind it, seen at the ford around dusk.</p>
        <p><strong>Fights.</strong> Takes your hand and walks into the river. Only iron touches her.</p>
        <p><strong>Wants.</strong> The man who promised to meet her there. He is old now, and the mayor.</p>
  - _id: foeBogMother0000
    name: Bog Mother
    icon: witch-face
    system:
      wounds: { max: 4 }
      threats:
        - { name: Loops the cord over your head }
        - { name: Turns the ground to mire, stat: might }
        - { name: Calls in a friend's voice, stat: intellect }
      notes: >-
        <p>A small brown woman, tanned like leather by the peat, with the cord still around her neck.</p>
        <p><strong>Fights.</strong> Turns firm ground to mire, puts out your lights and calls in the voices of your
        friends.</p>
        <p><strong>Wants.</strong> Something living to raise as her own. She keeps a bargain to the letter.</p>
  - _id: foeHollowKnight0
    name: Hollow Knight
    icon: black-knight-helm
    system:
      wounds: { max: 5 }
      threats:
        - { name: Cuts with perfect form }
        - { name: Presses on and never tires, stat: might }
        - { name: Demands the watchword, stat: intellect }
      notes: >-
        <p>Fine black armor, rusted shut. Something small and dry rattles inside when it turns.</p>
        <p><strong>Fights.</strong> Salutes, then advances with perfect form and never tires. It will not strike the
        unarmed.</p>
        <p><strong>Wants.</strong> To be relieved of its post, in the name of a king whom nobody remembers.</p>
  - _id: foeTollTroll0000
    name: Toll Troll
    icon: troll
    system:
      wounds: { max: 6 }
      threats:
        - { name: Throws a cart }
        - { name: Picks you up, stat: might }
        - { name: Bids you choose who pays, stat: spirit }
      notes: >-
        <p>A heap of moss and knuckles, wearing the purses of forty years as a necklace.</p>
        <p><strong>Fights.</strong> Throws carts, then horses, then you. It will not go out of sight of its bridge.</p>
        <p><strong>Wants.</strong> One from every party that crosses. It lets you choose who.</p>
  - _id: foeCharnelWyrm00
    name: Charnel Wyrm
    icon: sea-dragon
    system:
      wounds: { max: 9 }
      threats:
        - { name: Comes up through the floor }
        - { name: Breathes rot, stat: might }
        - { name: Listens for your footfall, stat: agility }
      notes: >-
        <p>Blind, white and as thick as a well shaft, grown huge beneath the plague pits.</p>
        <p><strong>Fights.</strong> Hunts by footfall, comes up through the floor and breathes a rot that smothers
        flame. Bells madden it.</p>
        <p><strong>Wants.</strong> Another plague. It has begun to foul the wells.</p>
