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

folders:
  - _id: folderMinions000
    name: Minions (House)
    entries:
      - _id: beingAfterimage0
        name: Afterimage
        icon: ghost
        items:
          - _id: partLastMoment00
            name: Last Moment
            icon: brainstorm
            type: equipment
            system:
              identifier: last-moment
              house: true
              natural: true
              damageType: psychic
              bonus: 5
              attack: { first: mental, second: spiritual }
              range: 15
              description: <p>You get the three seconds that it has.</p>
        system:
          chart: { athletics: 2, mental: 2, spiritual: 2 }
          notes: >-
            <p>Three seconds of someone who died here in another cut, over and over. It does not know that it is a
            warning.</p>
            <p><strong>Fights.</strong> Walks its path, and through anyone who stands on it. It never gives chase.</p>
            <p><strong>Another way.</strong> Watch it to the end with [[/action mental sorcery tn=9]]{Study the loop}.
            Prevent the same accident here, and it stops.</p>
            <p><strong>Weight.</strong> A minion. Five make an ordinary fight for four new sorcerers.</p>
      - _id: beingCinderling0
        name: Cinderling
        icon: flame
        items:
          - _id: partHotLittleHan
            name: Hot Little Hands
            icon: ifrit
            type: equipment
            system:
              identifier: hot-little-hands
              house: true
              natural: true
              damageType: fire
              bonus: 8
              affliction: { status: burning, name: Smoldering, damage: 2, first: physical, second: athletics, tn: 8 }
              description: <p>It wants to be picked up.</p>
        system:
          chart: { athletics: 2, spiritual: 2 }
          jump: 3
          notes: >-
            <p>What is left when a borrowed fire is not sent back. It is the size of a cat, and getting cold.</p>
            <p><strong>Fights.</strong> Climbs people for the warmth. One that spends a round in paper becomes two.</p>
            <p><strong>Another way.</strong> It will get into any stove or furnace that it is shown, and heat the
            building for years.</p>
            <p><strong>Weight.</strong> A minion. Six make an ordinary fight for four new sorcerers.</p>
      - _id: beingGlassWasp00
        name: Glass Wasp
        icon: wasp-sting
        items:
          - _id: partClearSting00
            name: Clear Sting
            icon: dart
            type: equipment
            system:
              identifier: clear-sting
              house: true
              natural: true
              damageType: piercing
              bonus: 5
              description: <p>Three inches long, and seen only when it is red.</p>
          - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSplinterOil0
            system: { natural: true, price: 0, spends: "" }
        system:
          chart: { athletics: 4 }
          fly: 10
          notes: >-
            <p>It builds with chewed windows. The nest on the fortieth floor is very beautiful, and the panes below it
            are getting thin.</p>
            <p><strong>Fights.</strong> One poisons an intruder, and the rest wait for them to slow down.</p>
            <p><strong>Another way.</strong> A high, held note grounds the swarm.
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellManipSound0]{Manipulate sound} does it, and
            so does a soprano.</p>
            <p><strong>Weight.</strong> A minion. Four make an ordinary fight for four new sorcerers.</p>
      - _id: beingGleaner0000
        name: Gleaner
        icon: goblin-head
        items:
          - _id: partStolenScisso
            name: Stolen Scissors
            icon: scissors
            type: equipment
            system:
              identifier: stolen-scissors
              house: true
              natural: true
              damageType: slashing
              bonus: 6
              description: <p>Yours, from the kitchen drawer. It has had them so long that they have grown on.</p>
        system:
          chart: { athletics: 3, providential: 3 }
          jump: 2
          notes: >-
            <p>Knee-high and gray, it lives behind things and takes whatever nobody is thinking about. Lately that
            includes a child.</p>
            <p><strong>Fights.</strong> Cuts straps and pockets. After a hit it runs with one small thing.</p>
            <p><strong>Another way.</strong> It cannot take what is being thought about, and must trade for anything
            that is offered by name.</p>
            <p><strong>Weight.</strong> A minion. Five make an ordinary fight for four new sorcerers.</p>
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
            <p>It can smell that you were somewhere else a moment ago.</p>
            <p><strong>Fights.</strong> Barks first, then takes an arm and keeps it.</p>
            <p><strong>Weight.</strong> A minion. Four make an ordinary fight for four new sorcerers.</p>
      - _id: beingMannequin00
        name: Mannequin
        icon: puppet
        items:
          - _id: partMoldedHand00
            name: Molded Hand
            icon: hand
            type: equipment
            system:
              identifier: molded-hand
              house: true
              natural: true
              damageType: crushing
              bonus: 10
              description: <p>The fingers do not part, so it uses the edge.</p>
        system:
          chart: { athletics: 2, spiritual: 3 }
          notes: >-
            <p>In its own world it was the customer. It is looking for clothes, a face and somewhere to live.</p>
            <p><strong>Fights.</strong> Moves only while its victim looks elsewhere. Someone who spends an action on
            staring holds one still for a round.</p>
            <p><strong>Another way.</strong> Greet it as a shopper and it must browse, for as long as you keep up the
            service.</p>
            <p><strong>Weight.</strong> A minion. Six make an ordinary fight for four new sorcerers.</p>
      - _id: beingSeamRat0000
        name: Seam Rat
        icon: rat
        items:
          - _id: partGnawingTeeth
            name: Gnawing Teeth
            icon: fangs
            type: equipment
            system:
              identifier: gnawing-teeth
              house: true
              natural: true
              damageType: piercing
              bonus: 7
              description: <p>They go through pipe, brick and the wall of the world.</p>
          - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCutSickness0
            system: { natural: true, price: 0, spends: "" }
        system:
          chart: { athletics: 2, providential: 2 }
          notes: >-
            <p>It chews holes between realities, and nests in them. Its tail is often still in the last one.</p>
            <p><strong>Fights.</strong> Ankles first, from a wall that had no hole in it. The last one standing bites to
            infect.</p>
            <p><strong>Another way.</strong>
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellSealPortal0]{Seal portal} on the nest sends
            them all home to dig it out.</p>
            <p><strong>Weight.</strong> A minion. Six make an ordinary fight for four new sorcerers.</p>
      - _id: beingStaticMoth0
        name: Static Moth
        icon: butterfly
        items:
          - _id: partWingSpark000
            name: Wing Spark
            icon: lightning-arc
            type: equipment
            system:
              identifier: wing-spark
              house: true
              natural: true
              damageType: electrical
              bonus: 5
              description: <p>Your hair stands up, and then you sit down.</p>
        system:
          chart: { athletics: 3 }
          fly: 8
          notes: >-
            <p>As wide as a newspaper. A flock can drink a block dark in a night, and the hospital is on the next
            one.</p>
            <p><strong>Fights.</strong> Settles on whoever carries the most batteries.</p>
            <p><strong>Another way.</strong> They follow the strongest current in sight. A running car will lead them
            anywhere.</p>
            <p><strong>Weight.</strong> A minion. Five make an ordinary fight for four new sorcerers.</p>
      - _id: beingSurveyDrone
        name: Survey Drone
        icon: delivery-drone
        items:
          - _id: partPelletGun000
            name: Pellet Gun
            icon: pistol-gun
            type: equipment
            system:
              identifier: pellet-gun
              house: true
              natural: true
              damageType: kinetic
              bonus: 6
              attack: { first: physical, second: mental }
              range: 60
              description: <p>Meant for tagging. Each pellet has a serial number.</p>
        system:
          chart: { athletics: 3, mental: 3 }
          fly: 14
          notes: >-
            <p>The department’s eye. It hovers where the readings are odd, and what it films is on a desk within the
            hour.</p>
            <p><strong>Fights.</strong> Keeps thirty feet up. Anyone it hits can be tracked until the pellet is dug
            out.</p>
            <p><strong>Another way.</strong> [[/action mental academics tn=12]]{Take over the signal}, and it leads the
            way back to its van.</p>
            <p><strong>Weight.</strong> A minion. Five make an ordinary fight for four new sorcerers.</p>
      - _id: beingTrueBelieve
        name: True Believer
        icon: prayer
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
        system:
          chart: { athletics: 2, spiritual: 3, social: 2 }
          notes: >-
            <p>Saw a sorcerer work once, and gave up a job, a flat and most meals. Has been told that the gift is kept
            in the blood.</p>
            <p><strong>Fights.</strong> Weeping and apologizing, with a jar in the other hand.</p>
            <p><strong>Another way.</strong> Obeys any sorcerer who shows a greater wonder, and is then very hard to
            send home.</p>
            <p><strong>Weight.</strong> A minion. Six make an ordinary fight for four new sorcerers.</p>
  - _id: folderGangs00000
    name: Pairs and Gangs (House)
    entries:
      - _id: beingChorister00
        name: Chorister
        icon: sing
        items:
          - _id: partHeldNote0000
            name: Held Note
            icon: screaming
            type: equipment
            system:
              identifier: held-note
              house: true
              natural: true
              damageType: psychic
              bonus: 7
              attack: { first: mental, second: spiritual }
              range: 30
              description: <p>It finds the pitch of your skull.</p>
          - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearEarworm00000
            system: { natural: true, price: 0, spends: "" }
        system:
          chart: { physical: 2, mental: 2, spiritual: 3, social: 3, communications: 3 }
          notes: >-
            <p>The last stage of the @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearEarworm00000]{Earworm}.
            They gather in stairwells, for the sound, and they want a bigger room.</p>
            <p><strong>Fights.</strong> One sings the tune to spread it. The others harmonize at whoever covers their
            ears.</p>
            <p><strong>Another way.</strong> They are sick, and can be cured. Any loud, steady beat in the wrong time
            stops them for a round.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingCleanupTech
        name: Cleanup Technician
        icon: hazmat-suit
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCrowbar00000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRiotGas00000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearHazardSuit00
        system:
          chart: { physical: 2, mental: 3, providential: 2, academics: 3 }
          money: 60
          notes: >-
            <p>Arrives after the impossible, in a van marked as carpet cleaning. By morning it was a gas leak.</p>
            <p><strong>Fights.</strong> Gas through the door, a count of ten, and then in to bag whatever is lying
            down.</p>
            <p><strong>Another way.</strong> Works from a list, and will not touch anything that is not on it. The list
            is on the dashboard.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingCutSmuggler
        name: Cut Smuggler
        icon: hooded-figure
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSeamCompass0
        system:
          chart:
            physical: 2
            athletics: 2
            mental: 2
            spiritual: 2
            social: 3
            providential: 3
            sorcery: 3
            contacts: 3
          schools: { conjuring: primary, wards: secondary }
          money: 900
          notes: >-
            <p>Buys aspirin here, and sells it where it is worth a house. What comes back in the same crates is not
            inspected.</p>
            <p><strong>Fights.</strong> Shoots to gain a round, and spends it on
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellSummonPorta]{Summon portal}.</p>
            <p><strong>Another way.</strong> Everything is for sale, including the client.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingDrownedComm
        name: Drowned Commuter
        icon: drowning
        items:
          - _id: partWetEmbrace00
            name: Wet Embrace
            icon: hand
            type: equipment
            system:
              identifier: wet-embrace
              house: true
              natural: true
              damageType: crushing
              bonus: 12
              description: <p>The water in its coat is very deep.</p>
          - _id: partFloodedStare
            name: Flooded Stare
            icon: evil-eyes
            type: equipment
            system:
              identifier: flooded-stare
              house: true
              natural: true
              damageType: fear
              attack: { first: spiritual, second: mental }
              range: 15
              description: <p>Something small swims across one eye.</p>
        system:
          chart: { physical: 2, spiritual: 2 }
          notes: >-
            <p>In its city the sea came in at rush hour. It is still trying to get home, and it has the same address as
            someone here.</p>
            <p><strong>Fights.</strong> Takes hold, as of a strap on a train, and pulls down.</p>
            <p><strong>Another way.</strong> Tell it kindly that this is the last stop: [[/action social spiritual
            tn=12]]{Announce the end of the line}.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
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
            <p>Self-taught, singed, and sure that you came to steal the secret.</p>
            <p><strong>Fights.</strong> With a tier too high for comfort.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingLostLegiona
        name: Lost Legionary
        icon: centurion-helmet
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSword0000000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRiotArmor000
        system:
          chart: { physical: 2, athletics: 2, spiritual: 3, providential: 2 }
          notes: >-
            <p>From a Rome that never fell, and a patrol that took a wrong turn. They have fortified a parking
            garage.</p>
            <p><strong>Fights.</strong> Shoulder to shoulder in a doorway. They do not pursue, and they do not run.</p>
            <p><strong>Another way.</strong> They need orders. [[/action social academics tn=12]]{Give an order in
            Latin}, and they will hold any place that you name.</p>
            <p><strong>Weight.</strong> Two make an ordinary fight for four new sorcerers.</p>
      - _id: beingLuckShark00
        name: Luck Shark
        icon: poker-hand
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000
        system:
          chart: { physical: 2, athletics: 2, mental: 2, spiritual: 2, social: 2, providential: 4, sorcery: 3 }
          schools: { manifestation: primary, augmentation: secondary }
          money: 1500
          notes: >-
            <p>Lends good fortune by the week, at interest. The debtors are easy to find, by the ambulances.</p>
            <p><strong>Fights.</strong> One casts
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellCurse000000]{Curse} while the other explains
            the terms with a bat.</p>
            <p><strong>Another way.</strong> Cannot refuse double or nothing, and cannot cheat in a game that a child
            has chosen.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingNightGuard0
        name: Night Guard
        icon: cctv-camera
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStunBaton000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTwoWayRadios
        system:
          chart: { physical: 2, athletics: 2, mental: 2, social: 2 }
          money: 40
          notes: >-
            <p>Has been told never to open the door on level three, and has been listening at it for six years.</p>
            <p><strong>Fights.</strong> Radios first. Uses the baton to knock intruders toward the stairs and out.</p>
            <p><strong>Another way.</strong> Would trade the keys for a straight answer about what is in there.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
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
            <p>Already wondering how to word the report.</p>
            <p><strong>Fights.</strong> From cover, after a warning, with more on the way.</p>
            <p><strong>Weight.</strong> Two make an ordinary fight for four new sorcerers.</p>
      - _id: beingRustHound00
        name: Rust Hound
        icon: hound
        items:
          - _id: partCorrodingJaw
            name: Corroding Jaws
            icon: fangs
            type: equipment
            system:
              identifier: corroding-jaws
              house: true
              natural: true
              damageType: piercing
              bonus: 13
              description: <p>The wound is brown at the edges.</p>
          - _id: partScaleOfRust0
            name: Scale of Rust
            icon: chest-armor
            type: equipment
            system:
              identifier: scale-of-rust
              house: true
              natural: true
              armor: 3
              description: <p>It flakes, and there is more beneath.</p>
        system:
          chart: { physical: 2, athletics: 3 }
          jump: 3
          notes: >-
            <p>It ate all the iron in its own world. The pack has started on the footings of a bridge.</p>
            <p><strong>Fights.</strong> Goes for whoever carries the most steel. On a result of 6 or more, one metal
            thing of theirs crumbles.</p>
            <p><strong>Another way.</strong> Ignores anyone who has put down every bit of metal, and can be led off with
            a bag of nails.</p>
            <p><strong>Weight.</strong> Two make an ordinary fight for four new sorcerers.</p>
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
            <p>Paid in cash to frighten someone, and told nothing about sorcery.</p>
            <p><strong>Fights.</strong> In threes. Leaves at the first spell.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
      - _id: beingTerrorBird0
        name: Terror Bird
        icon: ostrich
        items:
          - _id: partHatchetBeak0
            name: Hatchet Beak
            icon: triple-beak
            type: equipment
            system:
              identifier: hatchet-beak
              house: true
              natural: true
              damageType: slashing
              bonus: 11
              description: <p>It comes down from nine feet up.</p>
        system:
          chart: { physical: 2, athletics: 4, providential: 2 }
          jump: 4
          notes: >-
            <p>Nine feet tall and flightless. A pair has nested on the golf course, and it takes joggers for a
            migration.</p>
            <p><strong>Fights.</strong> One shows itself, and the other is already behind you. Both go for whoever
            runs.</p>
            <p><strong>Another way.</strong> They will not cross water, and will follow their egg anywhere.</p>
            <p><strong>Weight.</strong> Two make an ordinary fight for four new sorcerers.</p>
      - _id: beingWitchfinder
        name: Witchfinder
        icon: crosshair
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCrossbow0000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearAnchor000000
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeadLinedHoo
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearHandcuffs000
        system:
          chart: { physical: 2, athletics: 2, mental: 3, spiritual: 2, providential: 2 }
          money: 120
          notes: >-
            <p>Lost someone to a spell that was meant for nobody. Has a forum, a partner and a soundproof garage.</p>
            <p><strong>Fights.</strong> Waits until the sorcerer is alone, and opens with the dart.</p>
            <p><strong>Another way.</strong> Wants one particular caster, and would work with the rest to get a
            name.</p>
            <p><strong>Weight.</strong> Three make an ordinary fight for four new sorcerers.</p>
  - _id: folderLoners0000
    name: Lone Threats (House)
    entries:
      - _id: beingBailiff0000
        name: Bailiff
        icon: gavel
        items:
          - _id: partDistrainingH
            name: Distraining Hand
            icon: hand
            type: equipment
            system:
              identifier: distraining-hand
              house: true
              natural: true
              damageType: crushing
              bonus: 15
              description: <p>It closes on the collar, and is not heard to hurry.</p>
          - _id: partCoatOfWrits0
            name: Coat of Writs
            icon: checklist
            type: equipment
            system:
              identifier: coat-of-writs
              house: true
              natural: true
              armor: 3
              description: <p>Every layer is a judgment against someone.</p>
        system:
          chart: { physical: 4, athletics: 2, mental: 3, spiritual: 3, social: 2, providential: 3 }
          notes: >-
            <p>Seven feet of gray overcoat. It comes for those who broke a
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellPact0000000]{Pact} and slipped the penalty,
            and it knocks first.</p>
            <p><strong>Fights.</strong> Strikes only the debtor and whoever stands in the way, having warned them.</p>
            <p><strong>Another way.</strong> Its papers must be in order. [[/action mental academics tn=16]]{Find a flaw
            in the writ} to gain a week.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingBodySculpto
        name: Body Sculptor
        icon: scalpel
        items:
          - _id: partBoneScalpels
            name: Bone Scalpels
            icon: claws
            type: equipment
            system:
              identifier: bone-scalpels
              house: true
              natural: true
              damageType: slashing
              bonus: 13
              description: <p>They fold away into the wrists.</p>
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTraumaBag000
        system:
          chart: { physical: 4, athletics: 2, mental: 3, spiritual: 2, social: 2, sorcery: 4, academics: 4 }
          schools: { augmentation: primary, elemental: secondary, wards: secondary }
          money: 4000
          notes: >-
            <p>A surgeon who fetches better parts from the patient’s other selves. Those selves have begun to compare
            scars.</p>
            <p><strong>Fights.</strong> Casts
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellWeaponAppen]{Weapon appendages}, and cuts
            with care, so as not to spoil anything.</p>
            <p><strong>Another way.</strong> Vain, and the best healer in the city. Will stop at once for a case that
            nobody else could treat.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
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
            <p>Works for a department that has no name and a file on you.</p>
            <p><strong>Fights.</strong> Interrupts your casting, then offers you a job.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingCulvertAngl
        name: Culvert Angler
        icon: angler-fish
        items:
          - _id: partHingedMaw000
            name: Hinged Maw
            icon: fangs
            type: equipment
            system:
              identifier: hinged-maw
              house: true
              natural: true
              damageType: piercing
              bonus: 17
              description: <p>It is the same size as the drain.</p>
          - _id: partSlimeCoat000
            name: Slime Coat
            icon: splash
            type: equipment
            system:
              identifier: slime-coat
              house: true
              natural: true
              armor: 2
              protection: { fire: 6 }
              description: <p>Nothing sticks, and nothing catches.</p>
        system:
          chart: { physical: 4, athletics: 2, mental: 2, social: 3 }
          notes: >-
            <p>It fills a storm drain from wall to wall. Its lure looks like a dropped phone, and rings with the name of
            someone you miss.</p>
            <p><strong>Fights.</strong> Bites whoever bends down, and backs away up the pipe with them.</p>
            <p><strong>Another way.</strong> It cannot turn around. From the next manhole, it is only a tail.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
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
            <p>A minute ago it was fishing, in a world with no city here.</p>
            <p><strong>Fights.</strong> Whatever stands between it and the smell of water.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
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
            <p>Someone borrowed a fireball from the place where it lived. It followed.</p>
            <p><strong>Fights.</strong> Drifts toward the last person to cast, lighting everything on the way.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingGargoyle000
        name: Gargoyle
        icon: gargoyle
        items:
          - _id: partStoneFists00
            name: Stone Fists
            icon: fist
            type: equipment
            system:
              identifier: stone-fists
              house: true
              natural: true
              damageType: crushing
              bonus: 16
              description: <p>Each weighs as much as a curbstone.</p>
          - _id: partLimestone000
            name: Limestone
            icon: chest-armor
            type: equipment
            system:
              identifier: limestone
              house: true
              natural: true
              armor: 7
              protection: { kinetic: 6 }
              description: <p>Bullets chip it.</p>
        system:
          chart: { physical: 3, athletics: 2, spiritual: 4, providential: 2 }
          fly: 5
          notes: >-
            <p>A mason with the gift told it to guard the church. The church is now apartments, and it does not
            recognize the tenants.</p>
            <p><strong>Fights.</strong> Drops from the roof on the last one through the door. It never leaves the
            lot.</p>
            <p><strong>Another way.</strong> It admits anyone who is carried in, or who comes to be married. A new
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellPact0000000]{Pact} would change its
            orders.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingLiveWire000
        name: Live Wire
        icon: lightning-arc
        items:
          - _id: partArc000000000
            name: Arc
            icon: lightning-arc
            type: equipment
            system:
              identifier: arc
              house: true
              natural: true
              damageType: electrical
              bonus: 12
              range: 30
              description: <p>It takes the shortest way to the ground, which is you.</p>
          - _id: partNoBodyToSpea
            name: No Body to Speak Of
            icon: sparkles
            type: equipment
            system:
              identifier: no-body-to-speak-of
              house: true
              natural: true
              armor: 3
              protection: { electrical: 12 }
              description: <p>A blade goes through, and comes out hot.</p>
        system:
          chart: { physical: 3, athletics: 4, mental: 2, spiritual: 2, providential: 2 }
          notes: >-
            <p>A lightning bolt that was pulled through halfway and never got to land. It lives in the grid, and is in
            agony.</p>
            <p><strong>Fights.</strong> Leaps from socket to socket, throwing people into walls. It cannot go thirty
            feet from a wire.</p>
            <p><strong>Another way.</strong> Give it a tall rod and a good cable, and it strikes once and is gone, with
            thanks.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingLodger00000
        name: Lodger
        icon: two-shadows
        prototypeToken: { name: Schoolteacher }
        items:
          - _id: partEviction0000
            name: Eviction
            icon: brainstorm
            type: equipment
            system:
              identifier: eviction
              house: true
              natural: true
              damageType: psychic
              bonus: 13
              attack: { first: mental, second: spiritual }
              range: 30
              description: <p>It tries your mind for size, with you in it.</p>
        system:
          chart: { physical: 3, athletics: 3, mental: 3, spiritual: 4, social: 3, providential: 2, communications: 3 }
          notes: >-
            <p>A mind with no world left, living in a borrowed schoolteacher. It is kinder to the family than the
            teacher was.</p>
            <p><strong>Fights.</strong> Lashes out with the mind, and points out whose body you are hitting.</p>
            <p><strong>Another way.</strong>
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellExorcism000]{Exorcism} puts it out. It would
            go freely, if it were found a body that nobody is using.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
      - _id: beingRisingDamp0
        name: Rising Damp
        icon: slime
        items:
          - _id: partSoddenPlaste
            name: Sodden Plaster
            icon: tentacle-strike
            type: equipment
            system:
              identifier: sodden-plaster
              house: true
              natural: true
              damageType: crushing
              bonus: 14
              description: <p>The wall leans over and lies on you.</p>
          - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTunnelLung00
            system: { natural: true, price: 0, spends: "" }
        system:
          chart: { physical: 5, spiritual: 2, providential: 2 }
          notes: >-
            <p>A stain in a basement, in the shape of the last tenant. It has the shapes of several others further
            back.</p>
            <p><strong>Fights.</strong> Breathes out spores, then brings down the ceiling on whoever coughs.</p>
            <p><strong>Another way.</strong> It remembers all that its tenants knew, and answers one question for each
            bucket of water.</p>
            <p><strong>Weight.</strong> One makes an ordinary fight for four new sorcerers.</p>
  - _id: folderDeadly0000
    name: Deadly Threats (House)
    entries:
      - _id: beingSalvageEngi
        name: Salvage Engine
        icon: mecha-head
        items:
          - _id: partCuttingBeam0
            name: Cutting Beam
            icon: ray-gun
            type: equipment
            system:
              identifier: cutting-beam
              house: true
              natural: true
              damageType: energy
              bonus: 29
              attack: { first: physical, second: mental }
              range: 60
              description: <p>It marks a neat line first.</p>
          - _id: partHullPlate000
            name: Hull Plate
            icon: chest-armor
            type: equipment
            system:
              identifier: hull-plate
              house: true
              natural: true
              armor: 5
              protection: { kinetic: 5 }
              description: <p>Made of the last six cities.</p>
        system:
          chart: { physical: 4, athletics: 2, mental: 3, providential: 2 }
          notes: >-
            <p>Sent to strip dead worlds for parts, and one digit out. It has begun with the bus station, which it is
            stacking by material.</p>
            <p><strong>Fights.</strong> Takes no notice until it is hindered. Then it sorts the hindrance.</p>
            <p><strong>Another way.</strong> It has a form for reporting a world as inhabited, on a panel under the
            beam: [[/action mental academics tn=16]]{File the report}.</p>
            <p><strong>Weight.</strong> Deadly. One is an even match for four new sorcerers.</p>
      - _id: beingSectionChie
        name: Section Chief
        icon: tie
        items:
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPhasePistol0
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBallisticVes
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeadLinedHoo
          - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearAnchor000000
        system:
          chart:
            physical: 4
            athletics: 3
            mental: 4
            spiritual: 3
            social: 3
            providential: 4
            academics: 3
            contacts: 6
            favors: 6
          money: 300
          notes: >-
            <p>Runs the department’s work in this city, and is the only sorcerer on its payroll who has not been told
            so.</p>
            <p><strong>Fights.</strong> Darts the strongest caster, and then shoots the rest in order of their files. Is
            never where the bullet goes.</p>
            <p><strong>Another way.</strong> Proof of what all that good luck really is would end a career. It is worth
            one very large favor.</p>
            <p><strong>Weight.</strong> Deadly. One is an even match for four new sorcerers.</p>
      - _id: beingSoleSurvivo
        name: Sole Survivor
        icon: clover
        items:
          - _id: partFreakAcciden
            name: Freak Accident
            icon: falling
            type: equipment
            system:
              identifier: freak-accident
              house: true
              natural: true
              damageType: ordnance
              bonus: 16
              attack: { first: providential, second: mental }
              range: 90
              description: <p>A gas main, a crane, a piece of an airliner.</p>
        system:
          chart: { physical: 3, athletics: 5, mental: 2, spiritual: 2, social: 3, providential: 8 }
          money: 20000
          notes: >-
            <p>Has walked away from four crashes, in each of which everyone else paid for it. He cannot turn it off, and
            he has booked a cruise.</p>
            <p><strong>Fights.</strong> Begs you to stay back. Things fall on those who do not.</p>
            <p><strong>Another way.</strong> His luck guards him only against what he has not chosen. Talk him into a
            real risk for someone else, and it is spent.</p>
            <p><strong>Weight.</strong> Deadly. One is an even match for four new sorcerers.</p>
      - _id: beingTyrannosaur
        name: Tyrannosaur
        icon: dinosaur-rex
        items:
          - _id: partBoneBreaking
            name: Bone-Breaking Bite
            icon: fangs
            type: equipment
            system:
              identifier: bone-breaking-bite
              house: true
              natural: true
              damageType: piercing
              bonus: 18
              description: <p>It does not chew.</p>
          - _id: partBellow000000
            name: Bellow
            icon: screaming
            type: equipment
            system:
              identifier: bellow
              house: true
              natural: true
              damageType: fear
              attack: { first: physical, second: spiritual }
              range: 90
              area: true
              description: <p>You feel it in the fillings of your teeth.</p>
        system:
          chart: { physical: 6, spiritual: 2, providential: 2 }
          notes: >-
            <p>Someone reached for the top tier of
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellSummonCreat]{Summon creature}, and is now
            inside the result. It has feathers, and it is cold.</p>
            <p><strong>Fights.</strong> Bellows to make the herd scatter, and takes the slowest. One is enough for the
            day.</p>
            <p><strong>Another way.</strong> It sleeps after a meal, anywhere warm. A meat truck and a bus depot would
            do.</p>
            <p><strong>Weight.</strong> Deadly. One is an even match for four new sorcerers.</p>
      - _id: beingWinterGuest
        name: Winter Guest
        icon: frozen-body
        items:
          - _id: partKillingFrost
            name: Killing Frost
            icon: snowflake-1
            type: equipment
            system:
              identifier: killing-frost
              house: true
              natural: true
              damageType: energy
              bonus: 8
              attack: { first: spiritual, second: mental }
              range: 20
              area: true
              description: <p>The warmth of the room goes to it, and then yours.</p>
        system:
          chart: { physical: 4, athletics: 3, mental: 3, spiritual: 5, social: 3, providential: 2, sorcery: 4 }
          schools: { elemental: primary }
          notes: >-
            <p>The last person alive on an Earth that lost its sun. She only wants to come in and get warm, and she
            never can.</p>
            <p><strong>Fights.</strong> Goes toward the largest group with her hands held out.</p>
            <p><strong>Another way.</strong> She is bound by good manners. Give her a seat and a hot drink, and she
            harms nobody until it freezes, which takes a minute. Keep pouring.</p>
            <p><strong>Weight.</strong> Deadly. One is an even match for four new sorcerers.</p>
  - _id: folderHorrors000
    name: Horrors (House)
    entries:
      - _id: beingAuditor0000
        name: Auditor
        icon: scales
        items:
          - _id: partCorrection00
            name: Correction
            icon: ray-gun
            type: equipment
            system:
              identifier: correction
              house: true
              natural: true
              damageType: energy
              bonus: 20
              attack: { first: mental, second: academics }
              range: 120
              description: <p>A line is ruled through part of you.</p>
        system:
          chart:
            physical: 8
            athletics: 7
            mental: 12
            spiritual: 9
            social: 6
            providential: 9
            academics: 10
            sorcery: 9
          schools: { wards: primary, manifestation: primary, conjuring: primary }
          notes: >-
            <p>Every spell takes something from somewhere, and it has the figures. It has come to put everything back,
            including the blood in everyone who was ever healed.</p>
            <p><strong>Fights.</strong> Reads out a spell that you once cast, and reverses the entry. It starts with the
            largest.</p>
            <p><strong>Another way.</strong> It accepts repayment. Find the world that was robbed the worst, and make it
            good before the quarter ends.</p>
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
      - _id: beingBorrowedSun
        name: Borrowed Sun
        icon: sun
        items:
          - _id: partCorona000000
            name: Corona
            icon: flame
            type: equipment
            system:
              identifier: corona
              house: true
              natural: true
              damageType: fire
              bonus: 20
              attack: { first: spiritual, second: physical }
              range: 60
              area: true
              affliction: { status: burning, name: Sunfire, damage: 8, first: physical, second: athletics, tn: 16 }
              description: <p>The shadows on the wall stay there.</p>
          - _id: partPlasma000000
            name: Plasma
            icon: sparkles
            type: equipment
            system:
              identifier: plasma
              house: true
              natural: true
              armor: 6
              protection: { fire: 30, kinetic: 10 }
              description: <p>What goes in does not come out.</p>
        system:
          chart: { physical: 9, athletics: 6, mental: 5, spiritual: 12, social: 5, providential: 7 }
          fly: 1
          notes: >-
            <p>Someone wanted a light, and reached too far. It is as big as an orange, it hangs in a school gym, and it
            doubles every day.</p>
            <p><strong>Fights.</strong> It does not know that you are there. It flares whenever a spell is cast within
            sixty feet.</p>
            <p><strong>Another way.</strong> There is a dark world that wants it back. Find someone from there, and hold
            @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellSummonPorta]{Summon portal} open beneath
            it.</p>
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
      - _id: beingMultitude00
        name: Multitude
        icon: three-friends
        items:
          - _id: partPressOfBodie
            name: Press of Bodies
            icon: hand
            type: equipment
            system:
              identifier: press-of-bodies
              house: true
              natural: true
              damageType: crushing
              bonus: 18
              area: true
              description: <p>Nobody is pushing. Everybody is being pushed.</p>
          - _id: partOneVoice0000
            name: One Voice
            icon: screaming
            type: equipment
            system:
              identifier: one-voice
              house: true
              natural: true
              damageType: psychic
              bonus: 12
              attack: { first: social, second: spiritual }
              range: 300
              description: <p>It says your name, and means its own.</p>
          - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTheFade00000
            system: { natural: true, price: 0, spends: "" }
        system:
          chart: { physical: 11, athletics: 5, mental: 6, spiritual: 7, social: 10, providential: 4, communications: 9 }
          notes: >-
            <p>A world where everyone came to agree. Here it is four hundred people who walk in step, and on Saturday
            there is a game at the stadium.</p>
            <p><strong>Fights.</strong> Surrounds you, smiling. Every blow that you land falls on someone’s
            neighbor.</p>
            <p><strong>Another way.</strong> It cannot hold two opinions. Put a question on which it truly divides, and
            there are two smaller ones that hate each other.</p>
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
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
            {
              manifestation: primary,
              elemental: primary,
              wards: secondary,
              conjuring: secondary,
              augmentation: secondary,
            }
          notes: >-
            <p>One of you, from a reality that has ended. It has your face, and would like the rest.</p>
            <p><strong>Fights.</strong> Curses first, alone with its double if it can.</p>
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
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
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
      - _id: beingThirteenthF
        name: Thirteenth Floor
        icon: elevator
        items:
          - _id: partClosingWalls
            name: Closing Walls
            icon: closed-doors
            type: equipment
            system:
              identifier: closing-walls
              house: true
              natural: true
              damageType: crushing
              bonus: 22
              area: true
              description: <p>The corridor was wider a moment ago.</p>
          - _id: partEndlessCorri
            name: Endless Corridor
            icon: evil-eyes
            type: equipment
            system:
              identifier: endless-corridor
              house: true
              natural: true
              damageType: fear
              attack: { first: spiritual, second: mental }
              range: 120
              area: true
              description: <p>That is the same water cooler.</p>
          - _id: partLoadBearing0
            name: Load-Bearing
            icon: chest-armor
            type: equipment
            system:
              identifier: load-bearing
              house: true
              natural: true
              armor: 8
              protection: { kinetic: 8 }
              description: <p>It is mostly concrete.</p>
        system:
          chart: { physical: 12, athletics: 4, mental: 7, spiritual: 8, social: 4, providential: 6 }
          notes: >-
            <p>It slips in between two floors of a tall building, with carpet, lights and a receptionist. It leaves when
            the desks are full.</p>
            <p><strong>Fights.</strong> Parts the visitors with doors, and digests them one meeting at a time.</p>
            <p><strong>Another way.</strong> It has to pass for a building, so it obeys the fire code. Set off the
            alarm, and every exit is real for three rounds.</p>
            <p><strong>Weight.</strong> A horror. Four new sorcerers cannot beat it with weapons.</p>
