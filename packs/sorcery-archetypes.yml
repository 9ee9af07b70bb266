defaults:
  type: sorcerer
  flags: { dark-fantasy-sorcery: { archetype: true } }
  system: { house: true }
  prototypeToken:
    actorLink: true
    sight: { enabled: true }
    lockRotation: true
    disposition: 1 # Friendly
    displayBars: 20 # When an owner hovers
    bar1: { attribute: tracks.physical }

entries:
  - _id: typeBrawler00000
    name: Brawler
    icon: brass-knuckles
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackAugmentatio
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackJudo0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackQuickReflex
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawShortTemper0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
    system:
      chart: { physical: 4, athletics: 3, mental: 2, spiritual: 2, sorcery: 3, providential: 2, knacks: 3 }
      schools: { augmentation: primary, wards: secondary }
      languages:
        english: { name: English, grade: primary }
      contacts:
        first: { name: The owner of the gym, friendship: 1, resources: 1 }
      favors:
        first: { name: A fighter whom you let win, size: 1, amount: 1 }
      concept:
        past:
          home: Over a boxing gym
          age: Twelve, in a fight that should have been lost
          witnesses: A coach, who stopped entering me in matches
          motive: Never to be picked on again
          occupation: Working the door of a club
          feelings: A gift, and it felt like cheating
        present:
          home: The back room of the same gym
          age: Twenty-eight. Whenever it hurts
          witnesses: Two people whom I threw out
          motive: Standing between trouble and someone smaller
          occupation: Walking home from a late shift
          feelings: Mostly, while my hands are busy
      notes: >-
        <p>Borrows a stronger body from the next world over, and stands in front.</p>
  - _id: typeFirebrand000
    name: Firebrand
    icon: fire-silhouette
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackElementalSc
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackSpeedReadin
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawTerribleLiar
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRoadFlare000
    system:
      chart: { physical: 2, mental: 4, academics: 3, spiritual: 2, sorcery: 4, providential: 2, knacks: 2 }
      schools: { elemental: primary, augmentation: secondary, conjuring: secondary }
      languages:
        english: { name: English, grade: primary }
      degrees:
        first: { name: Chemistry, degree: associate }
      contacts:
        first: { name: A fire investigator, friendship: 1, resources: 1 }
      favors:
        first: { name: A classmate whose thesis you saved, size: 1, amount: 1 }
      concept:
        past:
          home: A dry town with one fire engine
          age: Fifteen, the summer that the barn burned
          witnesses: My sister, who took the blame
          motive: To understand what I had done
          occupation: Studying chemistry, at a safe distance
          feelings: A curse, at first
        present:
          home: A concrete basement
          age: Twenty-four. A little every day, to let it out
          witnesses: My sister and one professor
          motive: To get it under control
          occupation: Following a smell of smoke
          feelings: Not yet
      notes: >-
        <p>Pulls fire, wind and lightning through from wherever they are raging.</p>
  - _id: typeWarden000000
    name: Warden
    icon: magic-shield
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackWardsSchool
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackFirstAid000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackLockPicking
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawBadKnee00000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStunBaton000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
    system:
      chart: { physical: 2, athletics: 2, mental: 2, academics: 3, spiritual: 4, sorcery: 3, knacks: 3 }
      schools: { wards: primary, augmentation: secondary }
      languages:
        english: { name: English, grade: primary }
      degrees:
        first: { name: Theology, degree: associate }
      contacts:
        first: { name: A hospital chaplain, friendship: 1, resources: 1 }
      favors:
        first: { name: A family whose house is quiet now, size: 1, amount: 1 }
      concept:
        past:
          home: A house where one room was kept locked
          age: Seven, when I locked it
          witnesses: My grandmother, who had been waiting for it
          motive: To keep everyone safe
          occupation: Night watch at a museum
          feelings: A duty
        present:
          home: A flat with salt on the sills
          age: Forty-five. Every night before bed
          witnesses: The few whom I have helped
          motive: Nothing gets through again
          occupation: Checking a seal that has begun to hum
          feelings: Yes, though I would like to sleep
      notes: >-
        <p>Closes doors that others have opened, and keeps the party whole.</p>
  - _id: typeCharmer00000
    name: Charmer
    icon: top-hat
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackConjuringSc
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackReadingPeop
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackGetawayDriv
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawFearOfDeepWa
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000
    system:
      chart: { physical: 2, mental: 2, spiritual: 2, sorcery: 3, social: 4, communications: 3, knacks: 3 }
      schools: { conjuring: primary, manifestation: secondary }
      languages:
        english: { name: English, grade: primary }
        french: { name: French, grade: primary }
        italian: { name: Italian, grade: secondary }
      contacts:
        first: { name: A theater manager, friendship: 1, resources: 1 }
      favors:
        first: { name: A rival whose act you rescued, size: 1, amount: 1 }
      concept:
        past:
          home: Backstage, in a different town each month
          age: Ten, when my imaginary friend was seen
          witnesses: The whole company, who put it in the show
          motive: To be liked
          occupation: Stage magic, with fewer tricks than it seemed
          feelings: A gift, and a living
        present:
          home: Whichever hotel has not sent its bill
          age: Thirty-three. Twice nightly
          witnesses: Nobody who is believed
          motive: To meet someone who likes me unaided
          occupation: Leaving a party by the kitchen
          feelings: On good days
      notes: >-
        <p>Asks nicely, and people and things arrive from very far away.</p>
  - _id: typeGambler00000
    name: Gambler
    icon: rolling-dices
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackManifestati
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackQuickReflex
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackReadingPeop
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawNightBlindne
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
    system:
      chart: { physical: 2, athletics: 2, mental: 2, sorcery: 4, social: 2, providential: 4, knacks: 3 }
      schools: { manifestation: primary, conjuring: secondary, wards: secondary }
      languages:
        english: { name: English, grade: primary }
      contacts:
        first: { name: A card dealer, friendship: 1, resources: 1 }
      favors:
        first: { name: A bookmaker whom you warned in time, size: 1, amount: 1 }
      concept:
        past:
          home: Beside a racetrack
          age: Eleven, after forty heads in a row
          witnesses: My father, who took me to the track
          motive: To get us out of debt
          occupation: Being banned from casinos
          feelings: A gift, until I saw who lost
        present:
          home: A car with a full tank
          age: Thirty-six. Only when it matters
          witnesses: One casino’s head of security
          motive: To spend my luck on something worth it
          occupation: Taking a wrong turn on purpose
          feelings: I am waiting for the bill
      notes: >-
        <p>Picks the world in which the coin lands right.</p>
  - _id: typeMedic0000000
    name: Medic
    icon: defibrilate
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackAugmentatio
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackFirstAid000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackGetawayDriv
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawTerribleLiar
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFirstAidKit0
    system:
      chart: { physical: 3, mental: 3, academics: 4, spiritual: 2, sorcery: 3, knacks: 3 }
      schools: { augmentation: primary, elemental: secondary }
      languages:
        english: { name: English, grade: primary }
      degrees:
        first: { name: Emergency Care, degree: associate }
        second: { name: Nursing, degree: bachelor }
      contacts:
        first: { name: An ambulance dispatcher, friendship: 1, resources: 1 }
      favors:
        first: { name: A patient who should not have lived, size: 1, amount: 1 }
      concept:
        past:
          home: A farm, an hour from any doctor
          age: Nine, with a lamb that had stopped breathing
          witnesses: My uncle, who sold the lamb
          motive: To get there in time
          occupation: Riding an ambulance on nights
          feelings: A gift, with a waiting list
        present:
          home: A room across from the hospital
          age: Thirty-one. When the monitor is turned away
          witnesses: My partner, who writes the reports
          motive: To learn where the wounds go
          occupation: Restocking the bag
          feelings: Until I think about the other patient
      notes: >-
        <p>Fetches the unhurt flesh from a world where the bullet missed.</p>
  - _id: typeDiver0000000
    name: Diver
    icon: diving-helmet
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceDeepfolk0000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackElementalSc
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackMarathonRun
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawStageFright0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCrowbar00000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearClimbingRope
    system:
      chart: { physical: 3, athletics: 3, mental: 4, spiritual: 2, sorcery: 3, providential: 2, knacks: 2 }
      racial: { physical: 2, social: -1, fame: -1 }
      schools: { elemental: primary, wards: secondary }
      languages:
        english: { name: English, grade: primary }
      contacts:
        first: { name: A harbor pilot, friendship: 1, resources: 1 }
      favors:
        first: { name: A trawler captain whose net you cleared, size: 1, amount: 1 }
      concept:
        past:
          home: A houseboat, and mostly under it
          age: Six, when the tide waited for me
          witnesses: The whole family, who were relieved
          motive: To see the sea that we came from
          occupation: Salvage, with a tank that I never opened
          feelings: An inheritance
        present:
          home: A flat with a very large bath
          age: Thirty-eight. Whenever it rains
          witnesses: The crew, who take a share
          motive: To find out what drowned our world
          occupation: Drying off after a find
          feelings: Yes. It is the air that I mind
      notes: >-
        <p>One of the Deepfolk, who brings the weight of another ocean along.</p>
  - _id: typeMedium000000
    name: Medium
    icon: crystal-ball
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.racePhaseborn000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackWardsSchool
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackReadingPeop
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawSlowToReact0
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSeamCompass0
    system:
      chart: { physical: 2, mental: 3, academics: 2, spiritual: 5, sorcery: 4, fame: 0, providential: 2, knacks: 2 }
      racial: { spiritual: 1, sorcery: 1, property: -1, fame: -1 }
      schools: { wards: primary, conjuring: secondary, manifestation: secondary }
      languages:
        english: { name: English, grade: primary }
      contacts:
        first: { name: "An undertaker, who keeps a note of your name", friendship: 1, resources: 1 }
      favors:
        first: { name: A widow who has her own voice back, size: 1, amount: 1 }
      concept:
        past:
          home: Two houses, with the same address
          age: From birth. I had to learn to stop
          witnesses: Both of my mothers
          motive: To be in the school photograph
          occupation: Telling haunted people who it really was
          feelings: I thought that everyone had it
        present:
          home: A room that the landlord thinks is empty
          age: Fifty, or near it. All the time, a little
          witnesses: Many, for about a week each
          motive: To see every stray home
          occupation: Listening to a wall
          feelings: Yes, but I would like to be remembered
      notes: >-
        <p>One of the Phaseborn, who knows at once who does not belong here. Fame 0 costs a die on its row and its
        column.</p>
  - _id: typeFixer0000000
    name: Fixer
    icon: briefcase
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackConjuringSc
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackLockPicking
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawBadKnee00000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSmartphone00
    system:
      chart:
        physical: 2
        mental: 2
        wealth: 3
        sorcery: 2
        contacts: 3
        social: 3
        communications: 2
        knacks: 2
        favors: 2
      schools: { conjuring: primary }
      languages:
        english: { name: English, grade: primary }
        cantonese: { name: Cantonese, grade: secondary }
      contacts:
        first: { name: A customs broker, friendship: 1, resources: 2 }
        second: { name: A hotel concierge, friendship: 2, resources: 1 }
      favors:
        first: { name: A councillor whose ring you replaced, size: 3, amount: 1 }
      concept:
        past:
          home: Behind the counter of a pawnshop
          age: Sixteen, when we had what a customer wanted after all
          witnesses: My aunt, who checked the stock book
          motive: To be the one whom people ask
          occupation: Finding props for films
          feelings: A trade secret
        present:
          home: An office with a good couch
          age: Forty-one. Only when the shops are shut
          witnesses: Three clients, each of whom feels special
          motive: To owe nothing to anyone
          occupation: Promising something by Friday
          feelings: It is a supplier like any other
      notes: >-
        <p>Knows one school and everybody, and can get it for you by tonight.</p>
  - _id: typeCourier00000
    name: Courier
    icon: wingfoot
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceSkykin000000
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackManifestati
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackQuickReflex
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackLongStride0
      - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawNightBlindne
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStunBaton000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBurnerPhone0
    system:
      chart: { physical: 2, athletics: 3, sorcery: 3, providential: 4, knacks: 3 }
      racial: { athletics: 1, property: -1, wealth: -1, favors: -1, jump: 3, fly: 10 }
      jump: 3
      fly: 10
      schools: { manifestation: primary, conjuring: secondary }
      languages:
        english: { name: English, grade: primary }
      contacts:
        first: { name: A window cleaner, friendship: 1, resources: 1 }
      favors:
        first: { name: A client whose parcel you did not open, size: 1, amount: 1 }
      concept:
        past:
          home: A flock, in a sky with no floor
          age: Fourteen, when I fell and landed here
          witnesses: A man on a roof, who gave me his coat
          motive: To get back up
          occupation: Carrying messages between flocks
          feelings: An accident
        present:
          home: Behind the clock of the old station
          age: Twenty. At every red light
          witnesses: People who look up, so nobody
          motive: To get one letter home
          occupation: Running early with a parcel that ticks
          feelings: I like having somewhere to land
      notes: >-
        <p>One of the Skykin, who takes the short way and is never quite where the blow falls.</p>
