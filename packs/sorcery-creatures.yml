defaults:
  type: creature
  system: { house: true }
  prototypeToken:
    actorLink: false
    appendNumber: true
    lockRotation: true
    disposition: -1 # Hostile
    displayBars: 20 # When an owner hovers
    bar1: { attribute: tracks.physical }

entries:
  - _id: beingBystander00
    name: Bystander
    icon: person
    prototypeToken: { disposition: 0 } # Neutral
    system:
      chart:
        physical: 2
        athletics: 2
        property: 2
        mental: 2
        academics: 2
        wealth: 2
        spiritual: 2
        contacts: 2
        social: 2
        communications: 2
        fame: 2
        providential: 2
        knacks: 2
        favors: 2
      notes: >-
        <p>An average adult who has just seen something impossible.</p> <p><strong>Fights.</strong> Only when
        cornered. Otherwise films, screams or runs.</p>
  - _id: beingGuardDog000
    name: Guard Dog
    icon: sitting-dog
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBite00000000
    system:
      chart:
        athletics: 3
        spiritual: 2
      jump: 2
      notes: >-
        <p>It can smell that you were somewhere else a moment ago.</p> <p><strong>Fights.</strong> Barks first, then
        takes an arm and keeps it.</p>
  - _id: beingStreetTough
    name: Street Tough
    icon: bandit
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
    system:
      chart:
        physical: 2
        spiritual: 2
        contacts: 2
        providential: 2
      notes: >-
        <p>Paid in cash to frighten someone, and told nothing about sorcery.</p> <p><strong>Fights.</strong> In
        threes. Leaves at the first spell.</p>
  - _id: beingPoliceOffic
    name: Police Officer
    icon: police-officer-head
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStunBaton000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBallisticVes
    system:
      chart:
        physical: 2
        athletics: 2
        property: 2
        mental: 2
        academics: 2
        wealth: 2
        spiritual: 2
        contacts: 3
        social: 2
        communications: 3
        fame: 2
        providential: 2
        knacks: 2
        favors: 2
      notes: >-
        <p>Already wondering how to word the report.</p> <p><strong>Fights.</strong> From cover, after a warning, with
        more on the way.</p>
  - _id: beingHedgeSorcer
    name: Hedge Sorcerer
    icon: cultist
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
    system:
      chart:
        physical: 2
        athletics: 2
        property: 2
        mental: 4
        academics: 2
        wealth: 2
        spiritual: 3
        sorcery: 3
        contacts: 2
        social: 2
        communications: 2
        fame: 2
        providential: 2
        knacks: 2
        favors: 2
      schools: { elemental: primary, manifestation: secondary }
      notes: >-
        <p>Self-taught, singed, and sure that you came to steal the secret.</p> <p><strong>Fights.</strong> With a
        tier too high for comfort.</p>
  - _id: beingDisplacedBe
    name: Displaced Bear
    icon: bear-head
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearClaws0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearThickHide000
    system:
      chart:
        physical: 4
        athletics: 2
        property: 2
        wealth: 2
        spiritual: 2
        contacts: 2
        social: 2
        communications: 2
        fame: 2
        providential: 2
        knacks: 2
        favors: 2
      notes: >-
        <p>A minute ago it was fishing, in a world with no city here.</p> <p><strong>Fights.</strong> Whatever stands
        between it and the smell of water.</p>
  - _id: beingContainment
    name: Containment Agent
    icon: spy
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPhasePistol0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBallisticVes
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeadLinedHoo
    system:
      chart:
        physical: 3
        athletics: 3
        property: 4
        mental: 3
        academics: 4
        wealth: 4
        spiritual: 4
        contacts: 4
        social: 4
        communications: 4
        providential: 4
        knacks: 4
        favors: 4
      notes: >-
        <p>Works for a department that has no name and a file on you.</p> <p><strong>Fights.</strong> Interrupts your
        casting, then offers you a job.</p>
  - _id: beingEmberWraith
    name: Ember Wraith
    icon: ifrit
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSearingTouch
    system:
      chart:
        physical: 3
        athletics: 4
        property: 3
        mental: 3
        academics: 3
        wealth: 3
        spiritual: 6
        sorcery: 5
        contacts: 3
        social: 3
        communications: 3
        fame: 3
        providential: 3
        knacks: 3
        favors: 3
      schools: { elemental: primary }
      fly: 9
      notes: >-
        <p>Someone borrowed a fireball from the place where it lived. It followed.</p> <p><strong>Fights.</strong>
        Drifts toward the last person to cast, lighting everything on the way.</p>
  - _id: beingOtherSelf00
    name: Other Self
    icon: shadow-follower
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearMindLash0000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSword0000000
    system:
      chart:
        physical: 5
        athletics: 5
        property: 5
        mental: 7
        academics: 5
        wealth: 5
        spiritual: 5
        sorcery: 7
        contacts: 5
        social: 5
        communications: 5
        fame: 5
        providential: 7
        knacks: 5
        favors: 5
      schools:
        { manifestation: primary, elemental: primary, wards: secondary, conjuring: secondary, augmentation: secondary }
      notes: >-
        <p>One of you, from a reality that has ended. It has your face, and would like the rest.</p>
        <p><strong>Fights.</strong> Curses first, alone with its double if it can.</p>
  - _id: beingThingBetwee
    name: Thing Between Cuts
    icon: brain-tentacle
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCrushingCoil
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearMindLash0000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearDreadfulPres
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearThickHide000
    system:
      chart:
        physical: 10
        athletics: 8
        property: 8
        mental: 9
        academics: 8
        wealth: 8
        spiritual: 10
        sorcery: 8
        contacts: 8
        social: 8
        communications: 8
        fame: 8
        providential: 8
        knacks: 8
        favors: 8
      schools: { conjuring: primary, elemental: primary, manifestation: primary }
      fly: 12
      notes: >-
        <p>It lives in the gap that every spell reaches across, and it has felt each hand go by.</p>
        <p><strong>Fights.</strong> No single sorcerer can beat it. Act as a group, or seal the way it came.</p>
