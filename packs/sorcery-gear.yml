defaults:
  type: equipment
  system: { house: true }

folders:
  - _id: folderWeapons000
    name: Weapons (House)
    entries:
      - _id: gearKnife0000000
        name: Knife
        icon: bowie-knife
        system:
          identifier: knife
          price: 40
          damageType: piercing
          bonus: 14
          description: >-
            <p>Easy to hide, and hard to explain.</p>
      - _id: gearBaseballBat0
        name: Baseball Bat
        icon: baseball-bat
        system:
          identifier: baseball-bat
          price: 30
          damageType: crushing
          bonus: 15
          description: >-
            <p>Keep a glove and a ball with it.</p>
      - _id: gearSword0000000
        name: Sword
        icon: katana
        system:
          identifier: sword
          price: 400
          damageType: slashing
          bonus: 16
          description: >-
            <p>Out of date in this reality. Still sharp.</p>
      - _id: gearCrossbow0000
        name: Crossbow
        icon: crossbow
        system:
          identifier: crossbow
          price: 350
          damageType: piercing
          bonus: 15
          attack: { first: physical, second: mental }
          range: 120
          spends: shots
          shots: { value: 12, max: 12 }
          description: >-
            <p>Quiet, and sold without questions.</p>
      - _id: gearPistol000000
        name: Pistol
        icon: pistol-gun
        system:
          identifier: pistol
          price: 500
          damageType: kinetic
          bonus: 15
          attack: { first: physical, second: mental }
          range: 90
          spends: shots
          shots: { value: 15, max: 15 }
          description: >-
            <p>Only ballistic protection stops a bullet.</p>
      - _id: gearRifle0000000
        name: Rifle
        icon: lee-enfield
        system:
          identifier: rifle
          price: 900
          damageType: kinetic
          bonus: 20
          attack: { first: physical, second: mental }
          range: 600
          spends: shots
          shots: { value: 10, max: 10 }
          description: >-
            <p>Reaches well past any sorcerer’s radius.</p>
      - _id: gearStunBaton000
        name: Stun Baton
        icon: lightning-arc
        system:
          identifier: stun-baton
          price: 120
          damageType: electrical
          bonus: 9
          description: >-
            <p>Throws its target back a foot for each point of the result.</p>
      - _id: gearFirebomb0000
        name: Firebomb
        icon: molotov
        system:
          identifier: firebomb
          price: 15
          damageType: fire
          bonus: 12
          range: 30
          area: true
          spends: quantity
          affliction:
            status: burning
            damage: 4
            first: physical
            second: athletics
            tn: 12
          description: >-
            <p>A bottle, a rag and a bad idea. The fuel clings to everyone it hits.</p>
      - _id: gearGrenade00000
        name: Grenade
        icon: grenade
        system:
          identifier: grenade
          price: 300
          damageType: ordnance
          bonus: 24
          range: 60
          area: true
          spends: quantity
          description: >-
            <p>Throws everyone it hits back two feet for each point of the result.</p>
      - _id: gearPhasePistol0
        name: Phase Pistol
        icon: ray-gun
        system:
          identifier: phase-pistol
          price: 25000
          damageType: energy
          bonus: 16
          attack: { first: physical, second: mental }
          range: 120
          spends: shots
          shots: { value: 20, max: 20 }
          description: >-
            <p>Taken from a world that is a century ahead. Body armor counts half.</p>
      - _id: gearMigraineCoil
        name: Migraine Coil
        icon: psychic-waves
        system:
          identifier: migraine-coil
          price: 12000
          damageType: psychic
          bonus: 12
          attack: { first: mental, second: spiritual }
          range: 30
          description: >-
            <p>A ring of wire that hums a thought no brain can hold.</p>
      - _id: gearVenomDarts00
        name: Venom Darts
        icon: dart
        system:
          identifier: venom-darts
          price: 60
          damageType: poison
          range: 20
          spends: quantity
          quantity: 6
          affliction:
            status: poison
            name: Venom
            damage: 6
            modifier: -2
            first: physical
            second: physical
            tn: 12
          description: >-
            <p>The dart does no harm. The dose burns in the veins and blurs the sight.</p>
      - _id: gearTaintedSyrin
        name: Tainted Syringe
        icon: syringe
        system:
          identifier: tainted-syringe
          price: 200
          damageType: disease
          spends: quantity
          affliction:
            status: disease
            name: Wasting Fever
            every: day
            damage: 6
            modifier: -1
            worsens: true
            first: physical
            second: providential
            tn: 12
          description: >-
            <p>No use in a fight. The fever comes the next day, and each day is worse.</p>
      - _id: gearDreadWhistle
        name: Dread Whistle
        icon: screaming
        system:
          identifier: dread-whistle
          price: 5000
          damageType: fear
          attack: { first: spiritual, second: mental }
          range: 30
          description: >-
            <p>Carved from a bone of nothing that lives here. Whoever it beats runs, or fights if cornered.</p>
  - _id: folderProtection
    name: Protection (House)
    entries:
      - _id: gearLeatherJacke
        name: Leather Jacket
        icon: leather-vest
        system:
          identifier: leather-jacket
          price: 200
          armor: 3
          description: >-
            <p>Turns a glancing blade, and goes with everything.</p>
      - _id: gearBallisticVes
        name: Ballistic Vest
        icon: kevlar-vest
        system:
          identifier: ballistic-vest
          price: 600
          armor: 4
          protection: { kinetic: 9 }
          description: >-
            <p>Made for bullets, and some use against the rest.</p>
      - _id: gearRiotArmor000
        name: Riot Armor
        icon: chest-armor
        system:
          identifier: riot-armor
          price: 1500
          armor: 6
          protection: { kinetic: 5 }
          description: >-
            <p>Plates from neck to shin. Nobody takes you for a passerby.</p>
      - _id: gearHazardSuit00
        name: Hazard Suit
        icon: hazmat-suit
        system:
          identifier: hazard-suit
          price: 800
          protection: { fire: 9, disease: 3, poison: 3 }
          description: >-
            <p>Sealed, flame-retardant and stifling.</p>
      - _id: gearInsulatedCov
        name: Insulated Coveralls
        icon: rubber-boot
        system:
          identifier: insulated-coveralls
          price: 150
          protection: { electrical: 6 }
          description: >-
            <p>A lineworker’s rubber boots, gloves and overalls.</p>
      - _id: gearLeadLinedHoo
        name: Lead-Lined Hood
        icon: hoodie
        system:
          identifier: lead-lined-hood
          price: 250
          protection: { psychic: 8 }
          description: >-
            <p>A thin sheet of lead, sewn into a sweatshirt.</p>
      - _id: gearInoculation0
        name: Inoculation
        icon: medicines
        system:
          identifier: inoculation
          price: 100
          protection: { disease: 6 }
          description: >-
            <p>Every shot that the travel clinic had.</p>
      - _id: gearAntivenom000
        name: Antivenom
        icon: vial
        system:
          identifier: antivenom
          price: 900
          protection: { poison: 6 }
          description: >-
            <p>Take it before the bite, if you can plan that well.</p>
      - _id: gearKeepsake0000
        name: Keepsake
        icon: gem-pendant
        system:
          identifier: keepsake
          price: 20
          protection: { fear: 3 }
          description: >-
            <p>Something from someone who believes in you. It keeps your morale up.</p>
  - _id: folderLights0000
    name: Lights (House)
    entries:
      - _id: gearFlashlight00
        name: Flashlight
        icon: flashlight
        system:
          identifier: flashlight
          price: 25
          light: { kind: electric, bright: 30, dim: 60 }
          description: >-
            <p>The batteries are probably fine.</p>
      - _id: gearRoadFlare000
        name: Road Flare
        icon: torch
        system:
          identifier: road-flare
          price: 5
          light: { kind: flame, bright: 20, dim: 40 }
          description: >-
            <p>It hisses and spits, and rain does not put it out.</p>
  - _id: folderNaturalGea
    name: Natural Gear (House)
    defaults: { system: { natural: true } }
    entries:
      - _id: gearBite00000000
        name: Bite
        icon: fangs
        system:
          identifier: bite
          damageType: piercing
          bonus: 9
          description: >-
            <p>Teeth, and the will to hold on.</p>
      - _id: gearClaws0000000
        name: Claws
        icon: claws
        system:
          identifier: claws
          damageType: slashing
          bonus: 14
          description: >-
            <p>Each as long as a finger.</p>
      - _id: gearSearingTouch
        name: Searing Touch
        icon: ifrit
        system:
          identifier: searing-touch
          damageType: fire
          bonus: 12
          affliction:
            status: burning
            name: Ghost Fire
            damage: 3
            first: spiritual
            second: physical
            tn: 12
          description: >-
            <p>It only wants to be close to you. Its fire goes out by will, not by water.</p>
      - _id: gearMindLash0000
        name: Mind Lash
        icon: brainstorm
        system:
          identifier: mind-lash
          damageType: psychic
          bonus: 12
          attack: { first: mental, second: spiritual }
          range: 60
          description: >-
            <p>Someone else’s worst memory, all at once.</p>
      - _id: gearCrushingCoil
        name: Crushing Coils
        icon: tentacle-strike
        system:
          identifier: crushing-coils
          damageType: crushing
          bonus: 20
          description: >-
            <p>They reach out of angles that the room does not have.</p>
      - _id: gearDreadfulPres
        name: Dreadful Presence
        icon: evil-eyes
        system:
          identifier: dreadful-presence
          damageType: fear
          attack: { first: spiritual, second: mental }
          range: 60
          area: true
          description: >-
            <p>The body knows to run before the mind knows why.</p>
      - _id: gearThickHide000
        name: Thick Hide
        icon: bear-head
        system:
          identifier: thick-hide
          armor: 4
          description: >-
            <p>Fur, fat and old scars.</p>
