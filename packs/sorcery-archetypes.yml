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
