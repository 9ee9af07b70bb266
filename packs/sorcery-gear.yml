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
  - _id: folderTools00000
    name: Tools (House)
    entries:
      - _id: gearSmartphone00
        name: Smartphone
        icon: smartphone
        system:
          identifier: smartphone
          price: 600
          light: { kind: electric, bright: 5, dim: 15 }
          description: >-
            <p>Films the impossible, and tells anyone with a warrant where you stood to do it.</p>
      - _id: gearBurnerPhone0
        name: Burner Phone
        icon: vibrating-smartphone
        system:
          identifier: burner-phone
          price: 30
          description: >-
            <p>Good for one job. Tracing a call from it is [[/action mental academics tn=16]]{Trace the call}.</p>
      - _id: gearTwoWayRadios
        name: Two-Way Radios
        icon: walkie-talkie
        system:
          identifier: two-way-radios
          price: 70
          description: >-
            <p>A pair. They carry a mile in the open and two floors indoors, and pick up other conversations near a
            portal.</p>
      - _id: gearLockpicks000
        name: Lockpicks
        icon: lockpicks
        system:
          identifier: lockpicks
          price: 35
          description: >-
            <p>A house door is [[/action physical mental tn=9]]{Pick the lock}, and a good lock has TN 16. They leave no
            mark, and nothing for @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellDetectSorce]{Detect
            Sorcery} to find.</p>
      - _id: gearCrowbar00000
        name: Crowbar
        icon: crowbar
        system:
          identifier: crowbar
          price: 25
          damageType: crushing
          bonus: 13
          description: >-
            <p>Gives +3 to force a door or a lid. Everyone on that floor hears.</p>
      - _id: gearBoltCutters0
        name: Bolt Cutters
        icon: bolt-cutter
        system:
          identifier: bolt-cutters
          price: 45
          description: >-
            <p>One action opens a padlock or a chain, and three make a gap in a fence. There is no roll.</p>
      - _id: gearToolbox00000
        name: Toolbox
        icon: toolbox
        system:
          identifier: toolbox
          price: 120
          description: >-
            <p>Gives +3 to mend a machine, or to see that it fails at a time of your choosing.</p>
      - _id: gearDuctTape0000
        name: Duct Tape
        icon: measure-tape
        system:
          identifier: duct-tape
          price: 6
          description: >-
            <p>A roll holds one broken thing together for a scene, or one prisoner until [[/action physical athletics
            tn=12]]{Tear free}.</p>
      - _id: gearClimbingRope
        name: Climbing Rope
        icon: rope-coil
        system:
          identifier: climbing-rope
          price: 150
          description: >-
            <p>Two hundred feet, with a harness. It gives +3 to climb, and is the usual way to be sure of coming back
            through a portal.</p>
      - _id: gearFirstAidKit0
        name: First Aid Kit
        icon: first-aid-kit
        system:
          identifier: first-aid-kit
          price: 40
          description: >-
            <p>Gives +2 to heal without a spell. Five patients empty it.</p>
      - _id: gearTraumaBag000
        name: Trauma Bag
        icon: defibrilate
        system:
          identifier: trauma-bag
          price: 1800
          description: >-
            <p>Airways, plasma and a defibrillator. It gives +3 to heal, and allows trauma care on a sidewalk.</p>
      - _id: gearFireExtingui
        name: Fire Extinguisher
        icon: fire-extinguisher
        system:
          identifier: fire-extinguisher
          price: 50
          description: >-
            <p>One action ends ordinary Burning on someone within 10 feet, with no roll. It lasts for three.</p>
      - _id: gearRespirator00
        name: Respirator
        icon: gas-mask
        system:
          identifier: respirator
          price: 60
          protection: { poison: 2, disease: 2 }
          description: >-
            <p>Rubber and two filters. It muffles you, for −2 on a roll to persuade.</p>
      - _id: gearBinoculars00
        name: Binoculars
        icon: binoculars
        system:
          identifier: binoculars
          price: 110
          description: >-
            <p>They read a license plate at three hundred yards, which is well outside the radius of whoever is
            driving.</p>
      - _id: gearLaptop000000
        name: Laptop
        icon: laptop
        system:
          identifier: laptop
          price: 900
          description: >-
            <p>With an hour and a signal, it gives +3 to find out about anyone who was born in this reality.</p>
      - _id: gearHandcuffs000
        name: Handcuffs
        icon: handcuffs
        system:
          identifier: handcuffs
          price: 35
          description: >-
            <p>Getting out is [[/action physical athletics tn=16]]{Slip the cuffs}. They do nothing to stop a spell, as
            the police keep finding.</p>
      - _id: gearSafetyVestAn
        name: Safety Vest and Clipboard
        icon: checklist
        system:
          identifier: safety-vest-and-clipboard
          price: 20
          description: >-
            <p>Gives +3 to be taken for someone who is meant to be there, until a real one turns up.</p>
  - _id: folderVehicles00
    name: Vehicles (House)
    entries:
      - _id: gearBicycle00000
        name: Bicycle
        icon: dutch-bike
        system:
          identifier: bicycle
          price: 300
          size: 6 ft long
          description: >-
            <p>Silent, with no plates. It gives +3 in a chase through stopped traffic.</p>
            <p><strong>Carries</strong> one, at up to 20 mph. Whoever is in the way faces [[/hazard crushing tn=9
            bonus=4]]{Hit by a bicycle}.</p>
      - _id: gearMotorcycle00
        name: Motorcycle
        icon: full-motorcycle-helmet
        system:
          identifier: motorcycle
          price: 7000
          size: 7 ft long
          description: >-
            <p>Gives +3 in any chase on a road. A rider who fails by 6 or more comes off.</p>
            <p><strong>Carries</strong> two, at up to 120 mph. Whoever is in the way faces [[/hazard crushing tn=12
            bonus=14]]{Hit by a motorcycle}.</p>
      - _id: gearOldSedan0000
        name: Old Sedan
        icon: city-car
        system:
          identifier: old-sedan
          price: 3500
          size: 15 ft long
          description: >-
            <p>No witness has ever described it. It gives +3 to follow someone unseen, and on a hitch it will not
            start.</p>
            <p><strong>Carries</strong> five, at up to 90 mph. Whoever is in the way faces [[/hazard crushing tn=14
            bonus=22]]{Hit by a car}.</p>
      - _id: gearSportsCar000
        name: Sports Car
        icon: race-car
        system:
          identifier: sports-car
          price: 90000
          size: 14 ft long
          description: >-
            <p>Gives +6 in a chase on an open road, and +3 to anyone who asks around after you.</p>
            <p><strong>Carries</strong> two, at up to 180 mph. Whoever is in the way faces [[/hazard crushing tn=16
            bonus=26]]{Hit by a sports car}.</p>
      - _id: gearPanelVan0000
        name: Panel Van
        icon: surfer-van
        system:
          identifier: panel-van
          price: 18000
          size: 19 ft long
          description: >-
            <p>No windows behind, so it is a private place to cast, anywhere that you can park.</p>
            <p><strong>Carries</strong> two in seats and six on the floor, at up to 80 mph. Whoever is in the way faces
            [[/hazard crushing tn=14 bonus=28]]{Hit by a van}.</p>
      - _id: gearTowTruck0000
        name: Tow Truck
        icon: tow-truck
        system:
          identifier: tow-truck
          price: 45000
          size: 24 ft long
          description: >-
            <p>Nobody asks why it is taking a car. Its winch gives +6 to pull something out, or to hold something
            back.</p>
            <p><strong>Carries</strong> three, at up to 70 mph. Whoever is in the way faces [[/hazard crushing tn=14
            bonus=38]]{Hit by a truck}.</p>
      - _id: gearMotorboat000
        name: Motorboat
        icon: speed-boat
        system:
          identifier: motorboat
          price: 14000
          size: 18 ft long
          description: >-
            <p>The river has no cameras and no roadblocks. It gives +3 to leave the city unnoticed.</p>
            <p><strong>Carries</strong> six, at up to 40 mph. Whoever is in the way faces [[/hazard crushing tn=12
            bonus=18]]{Run down by a boat}.</p>
      - _id: gearHelicopter00
        name: Helicopter
        icon: helicopter
        system:
          identifier: helicopter
          price: 450000
          size: 38 ft long
          description: >-
            <p>Anywhere in the city in ten minutes. A landing on a roof is [[/action mental athletics tn=12]]{Set down},
            and a stranger to the controls cannot try.</p>
            <p><strong>Carries</strong> four, at up to 130 mph. Whoever is in the way faces [[/hazard crushing tn=16
            bonus=45]]{A helicopter comes down}.</p>
  - _id: folderOddities00
    name: Goods from Other Cuts (House)
    entries:
      - _id: gearSeamCompass0
        name: Seam Compass
        icon: compass
        system:
          identifier: seam-compass
          price: 1500
          description: >-
            <p>It points to the nearest place where something has come through in the last day. After you cast, that is
            you.</p>
      - _id: gearTomorrowsPap
        name: Tomorrow’s Paper
        icon: newspaper
        system:
          identifier: tomorrows-paper
          price: 800
          description: >-
            <p>From a cut that runs a day ahead, and is nearly the same. Ask the Storyteller three questions about
            tomorrow. One answer is wrong.</p>
      - _id: gearSpareKey0000
        name: Spare Key
        icon: key
        system:
          identifier: spare-key
          price: 2200
          description: >-
            <p>It opens any door once, onto the same room in a world where nobody is home. You have ten minutes, and
            come out by any other door of that room.</p>
      - _id: gearDryUmbrella0
        name: Dry Umbrella
        icon: umbrella
        system:
          identifier: dry-umbrella
          price: 4000
          protection: { fire: 5, energy: 5 }
          description: >-
            <p>Whatever falls on it lands in some other world. Someone there has begun to keep a list.</p>
      - _id: gearJarOfNoon000
        name: Jar of Noon
        icon: mason-jar
        system:
          identifier: jar-of-noon
          price: 650
          light: { kind: electric, bright: 40, dim: 80 }
          description: >-
            <p>Daylight from a place that had plenty. Breaking it blinds a room for a round: −6 to whoever was not
            warned.</p>
      - _id: gearSomeoneElses
        name: Someone Else’s Passport
        icon: passport
        system:
          identifier: someone-elses-passport
          price: 6000
          description: >-
            <p>Your face, another name, and every stamp is real. It passes any check. Its owner cannot get home without
            it.</p>
  - _id: folderPoisons000
    name: Poisons (House)
    defaults: { system: { damageType: poison, spends: quantity } }
    entries:
      - _id: gearNightcap0000
        name: Nightcap
        icon: wine-glass
        system:
          identifier: nightcap
          price: 80
          attack: { first: social, second: communications }
          affliction:
            status: poison
            name: Nightcap
            every: round
            damage: 1
            modifier: -2
            worsens: true
            first: physical
            second: mental
            tn: 9
          description: >-
            <p>Three drops in a drink. The attack is getting them to raise the glass.</p>
            <p><strong>Signs.</strong> Yawns, long words abandoned, and a great wish to lie down just here.</p>
            <p><strong>Treatment.</strong> Cold water and being walked about give +3 to end it.</p>
      - _id: gearRiotGas00000
        name: Riot Gas
        icon: gas-mask
        system:
          identifier: riot-gas
          price: 90
          attack: { first: physical, second: athletics }
          range: 40
          area: true
          affliction:
            status: poison
            name: Riot Gas
            every: round
            damage: 1
            modifier: -4
            first: physical
            second: athletics
            tn: 8
          description: >-
            <p>A canister that fills a room, and takes no side.</p>
            <p><strong>Signs.</strong> Streaming eyes, and no breath to finish a sentence.</p>
            <p><strong>Treatment.</strong> Open air, or
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellManipAir000]{Manipulate air}, gives +3 to end
            it.</p>
      - _id: gearSplinterOil0
        name: Splinter Oil
        icon: dripping-knife
        system:
          identifier: splinter-oil
          price: 700
          attack: { first: physical, second: athletics }
          affliction:
            status: poison
            name: Splinter Oil
            every: round
            damage: 10
            modifier: 0
            first: physical
            second: physical
            tn: 11
          description: >-
            <p>Milked from glass wasps and wiped on a point. It sets hard in the vein.</p>
            <p><strong>Signs.</strong> The scratch glitters, and the limb crackles when it bends.</p>
            <p><strong>Treatment.</strong> A tourniquet gives +3 to end it, and takes a friend’s action.</p>
      - _id: gearAnchor000000
        name: Anchor
        icon: anchor
        system:
          identifier: anchor
          price: 2500
          attack: { first: physical, second: mental }
          range: 60
          affliction:
            status: poison
            name: Anchor
            every: round
            damage: 1
            modifier: -6
            first: spiritual
            second: sorcery
            tn: 7
          description: >-
            <p>The department’s dart. It holds a brain to one reality, and a sorcerer has never had to think in only
            one.</p>
            <p><strong>Signs.</strong> A taste of coins, and a world that looks painted on.</p>
            <p><strong>Treatment.</strong> The touch of anything from another cut gives +3 to end it.</p>
      - _id: gearHeirsFriend0
        name: Heir’s Friend
        icon: powder
        system:
          identifier: heirs-friend
          price: 1200
          attack: { first: mental, second: academics }
          affliction:
            status: poison
            name: Heir’s Friend
            every: day
            damage: 12
            modifier: 0
            first: physical
            second: physical
            tn: 14
          description: >-
            <p>A gray powder for the patient and well dressed. The attack is judging the dose.</p>
            <p><strong>Signs.</strong> Cramps at night, white lines on the nails, and a relative who has become
            attentive.</p>
            <p><strong>Treatment.</strong> A hospital that is told what to look for gives +6 to end it.</p>
      - _id: gearLeftHandedSu
        name: Left-Handed Sugar
        icon: wrapped-sweet
        system:
          identifier: left-handed-sugar
          price: 300
          attack: { first: providential, second: communications }
          affliction:
            status: poison
            name: Left-Handed Sugar
            every: day
            damage: 4
            modifier: -1
            worsens: true
            first: mental
            second: academics
            tn: 11
          description: >-
            <p>From a world where every molecule is the other way around. Leave it in the bowl, and trust to luck. After
            one spoonful, no food of ours is any use.</p>
            <p><strong>Signs.</strong> Large meals, loose clothes, and mint that tastes of caraway.</p>
            <p><strong>Treatment.</strong> It ends when the sufferer works out what to eat. A sample gives +3.</p>
  - _id: folderDiseases00
    name: Diseases (House)
    defaults: { system: { damageType: disease, spends: quantity } }
    entries:
      - _id: gearCutSickness0
        name: Cut Sickness
        icon: vortex
        system:
          identifier: cut-sickness
          price: 150
          attack: { first: spiritual, second: sorcery }
          affliction:
            status: disease
            name: Cut Sickness
            every: day
            damage: 3
            modifier: -1
            first: spiritual
            second: sorcery
            tn: 11
          description: >-
            <p>A rag that was used to stop a leaking portal. Travelers catch it, and so does whatever nests in the
            seams.</p>
            <p><strong>Signs.</strong> The sufferer’s shadow arrives a second late, and their nose bleeds when anyone
            casts.</p>
            <p><strong>Treatment.</strong> A whole day with no spell nearby gives +3 to end it.</p>
      - _id: gearTunnelLung00
        name: Tunnel Lung
        icon: lungs
        system:
          identifier: tunnel-lung
          price: 250
          attack: { first: physical, second: providential }
          range: 15
          area: true
          affliction:
            status: disease
            name: Tunnel Lung
            every: day
            damage: 4
            modifier: -2
            first: physical
            second: athletics
            tn: 11
          description: >-
            <p>A jar of black mold from under the city. Whoever is near when it breaks breathes it in.</p>
            <p><strong>Signs.</strong> A cough that echoes for longer than the room allows.</p>
            <p><strong>Treatment.</strong> A day on a roof or a hill, in the sun, gives +3 to end it.</p>
      - _id: gearGlassPox0000
        name: Glass Pox
        icon: cracked-glass
        system:
          identifier: glass-pox
          price: 900
          attack: { first: physical, second: athletics }
          affliction:
            status: disease
            name: Glass Pox
            every: day
            damage: 8
            modifier: 0
            first: physical
            second: physical
            tn: 13
          description: >-
            <p>A clear scab in a pillbox. It passes by touch.</p>
            <p><strong>Signs.</strong> Spots that can be seen through. In a week they join up, and a doctor needs no
            X-ray.</p>
            <p><strong>Treatment.</strong> It feeds on light. Bandages and a dark room give +3 to end it.</p>
      - _id: gearEarworm00000
        name: Earworm
        icon: audio-cassette
        system:
          identifier: earworm
          price: 400
          attack: { first: social, second: communications }
          range: 30
          area: true
          affliction:
            status: disease
            name: Earworm
            every: day
            damage: 2
            modifier: -1
            worsens: true
            first: mental
            second: spiritual
            tn: 11
          description: >-
            <p>Eleven notes on a cassette. The attack is getting people to listen, and the tape plays once.</p>
            <p><strong>Signs.</strong> Humming, then no sleep, then no speech that does not fit the tune.</p>
            <p><strong>Treatment.</strong> It has a twelfth note. Hearing that gives +6 to end it, and one person in the
            city knows it.</p>
      - _id: gearStrangersCol
        name: Stranger’s Cold
        icon: thermometer-hot
        system:
          identifier: strangers-cold
          price: 3000
          attack: { first: physical, second: providential }
          affliction:
            status: disease
            name: Stranger’s Cold
            every: day
            damage: 14
            modifier: -3
            first: physical
            second: providential
            tn: 9
          description: >-
            <p>A used handkerchief. Where it comes from, this is a day off work. Nobody here has met it before.</p>
            <p><strong>Signs.</strong> One sneeze, and by night a fever that fogs the windows.</p>
            <p><strong>Treatment.</strong> Blood from the visitor who brought it gives +6 to end it.</p>
      - _id: gearTheFade00000
        name: The Fade
        icon: invisible-face
        system:
          identifier: the-fade
          price: 1800
          attack: { first: spiritual, second: social }
          affliction:
            status: disease
            name: The Fade
            every: day
            damage: 1
            modifier: -2
            worsens: true
            first: social
            second: fame
            tn: 9
          description: >-
            <p>A photograph with a gap in the group. Whoever is shown it, and tries to remember who stood there, is
            next.</p>
            <p><strong>Signs.</strong> Automatic doors stay shut. Then the mail stops, and then a mother asks who is
            calling.</p>
            <p><strong>Treatment.</strong> Each friend who tells a true story of the sufferer gives +1 to end it, up to
            +6.</p>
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
