entries:
  - _id: starterLastTrain
    name: The 11:52
    icon: subway-train
    caption: <p>A Sorcery starter for one evening. House content.</p>
    description: >-
      <p>The last train of the night has just passed the same station for the second time, and it is one car shorter
      than it was. Four sorcerers are aboard. So is the reason.</p>
      <p>Four ready sorcerers, their opponents and a scenario of about three hours. All of it is house content.</p>

    journal:
      entries:
        - _id: lastTrainStory00
          name: The 11:52
          sources: [packs/sorcery-starter.md]

    actors:
      defaults:
        system: { house: true }
        prototypeToken:
          lockRotation: true
          displayBars: 20 # When an owner hovers
          bar1: { attribute: tracks.physical }
      folders:
        - _id: lastTrainActors0
          name: The 11:52
          folders:
            - _id: lastTrainHeroes0
              name: Sorcerers
              defaults:
                type: sorcerer
                prototypeToken: { actorLink: true, sight: { enabled: true }, disposition: 1 } # Friendly
              entries:
                - _id: noorHaddad000000
                  name: Noor Haddad
                  icon: nurse-female
                  system:
                    chart:
                      physical: 4
                      athletics: 2
                      mental: 2
                      academics: 3
                      spiritual: 2
                      sorcery: 3
                      social: 2
                      knacks: 2
                    schools: { augmentation: primary, manifestation: secondary }
                    languages:
                      english: { name: English, grade: primary }
                    degrees:
                      medicine: { name: Emergency medicine, degree: associate }
                    contacts:
                      dispatcher: { name: Ray the night dispatcher, friendship: 1, resources: 1 }
                    favors:
                      patient: { name: A patient who should have died, size: 1, amount: 1 }
                    concept:
                      past:
                        home: Above her parents' pharmacy
                        age: Nine, when a broken wrist healed on the way to the X-ray
                        witnesses: Her mother, who said nothing and kept the X-ray
                        motive: To be useful
                        occupation: Six years on an ambulance
                        feelings: A gift, until she wondered whose healthy wrist it had been
                      present:
                        home: A rented room near the depot
                        age: Thirty-one. Most shifts, a little
                        witnesses: Her partner on the rig suspects
                        motive: Nobody dies on her watch
                        occupation: Going home after sixteen hours
                        feelings: She does not ask where the flesh comes from
                    notes: >-
                      <p>A paramedic who swaps broken bodies for whole ones.</p>
                      <p><strong>In play.</strong> You are the toughest here. You cast Augmentation at 2d6 + 10: Heal
                      physical injury mends, and Weapon appendages at its first tier arms you.</p>
                  items:
                    - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackAugmentatio
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackFirstAid000
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawShortTemper0
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
                      name: Pry Bar
                      icon: crowbar
                      system: { identifier: pry-bar, description: "<p>For car doors, usually.</p>" }
                - _id: teoMarsh00000000
                  name: Teo Marsh
                  icon: hoodie
                  system:
                    chart:
                      physical: 2
                      mental: 4
                      academics: 3
                      spiritual: 2
                      sorcery: 4
                      providential: 2
                      knacks: 2
                    schools: { elemental: primary, manifestation: secondary, augmentation: secondary }
                    languages:
                      english: { name: English, grade: primary }
                    degrees:
                      physics: { name: Physics, degree: associate }
                    contacts:
                      tutor: { name: Dr. Lindqvist of the physics lab, friendship: 1, resources: 1 }
                    favors:
                      roommate: { name: A roommate whose exam he sat, size: 1, amount: 1 }
                    concept:
                      past:
                        home: Five towns in twelve years
                        age: Fourteen, when he fell off a roof slowly
                        witnesses: A neighbor whom nobody believed
                        motive: To find out how it works
                        occupation: Ruining lab results by standing near them
                        feelings: The best thing that ever happened to him
                      present:
                        home: A couch in the physics building
                        age: Twenty-two. Daily, with notes
                        witnesses: Forty followers who think it is editing
                        motive: To get one clean measurement
                        occupation: Riding the line end to end with an accelerometer
                        feelings: He has the math, and has not thought about the rest
                    notes: >-
                      <p>A physics student who borrows his constants from elsewhere.</p>
                      <p><strong>In play.</strong> You cast Elemental at 2d6 + 11, so the first tier of a Manipulate
                      spell cannot fail. Psychic blast, at 2d6 + 14, is your weapon.</p>
                  items:
                    - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackElementalSc
                    - from: Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackSignatureSp
                      name: Signature Psychic Blast
                      system: { subject: psychic-blast }
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawTerribleLiar
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
                - _id: imogenVale000000
                  name: Imogen Vale
                  icon: hooded-figure
                  system:
                    chart:
                      physical: 2
                      property: 0
                      mental: 3
                      academics: 2
                      spiritual: 5
                      sorcery: 4
                      contacts: 2
                      fame: 0
                      providential: 2
                      knacks: 2
                    racial: { spiritual: 1, sorcery: 1, property: -1, fame: -1 }
                    schools: { wards: primary, conjuring: secondary, elemental: secondary }
                    languages:
                      english: { name: English, grade: primary }
                    contacts:
                      sexton: { name: Father Okoro at the night shelter, friendship: 3, resources: 1 }
                    favors:
                      landlord: { name: A landlord whose cellar is quiet now, size: 1, amount: 1 }
                    concept:
                      past:
                        home: A city very like this one
                        age: Always
                        witnesses: Everyone. It was ordinary there
                        motive: To get home
                        occupation: Changing locks for cash, with no papers
                        feelings: It is how she got lost
                      present:
                        home: Wherever she last changed the locks
                        age: Fifty-eight. Every door, every night
                        witnesses: Father Okoro
                        motive: To keep what is between the cuts from getting in
                        occupation: Following a draft that only she can feel
                        feelings: Yes, though she still tries doors
                    notes: >-
                      <p>A locksmith who was born in another cut of reality, and has no record in this one.</p>
                      <p><strong>In play.</strong> You cast Wards at 2d6 + 12, and make TN 16 eleven times in twelve.
                      Your Body row is a die short, so leave the blows to others: cast Body Armor early, shut enemies
                      out with Seal portal, and scare them off with the Dread Whistle, at 2d6 + 8.</p>
                  items:
                    - Compendium.dark-fantasy-sorcery.sorcery-races.Item.racePhaseborn000
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackWardsSchool
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackLockPicking
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawStageFright0
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearDreadWhistle
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
                - _id: dezOkafor0000000
                  name: Dez Okafor
                  icon: card-joker
                  system:
                    chart:
                      physical: 2
                      athletics: 2
                      mental: 2
                      wealth: 0
                      sorcery: 3
                      social: 3
                      communications: 2
                      providential: 4
                      knacks: 2
                      favors: 2
                    schools: { manifestation: primary, conjuring: secondary }
                    languages:
                      english: { name: English, grade: primary }
                      igbo: { name: Igbo, grade: secondary }
                    contacts:
                      dealer: { name: Mina who deals at the Lantern Club, friendship: 1, resources: 1 }
                    favors:
                      driver: { name: A cab driver he let win, size: 2, amount: 2 }
                    concept:
                      past:
                        home: The back room of a betting shop
                        age: Eleven, with thirty heads in a row
                        witnesses: His uncle, who took him to the track
                        motive: To be liked
                        occupation: Getting barred from every casino in the state
                        feelings: A gift, though the money never stays
                      present:
                        home: A hotel, until it checks his card
                        age: Thirty-six. Whenever it matters
                        witnesses: Two pit bosses and a creditor
                        motive: To be elsewhere by morning
                        occupation: Leaving a card game in a hurry
                        feelings: Some other Dez gets all his bad luck, and he tries not to think of him
                    notes: >-
                      <p>A gambler who takes his luck from the versions of himself that have some.</p>
                      <p><strong>In play.</strong> You do the talking. You cast Manifestation at 2d6 + 10: Bless gives a
                      friend a reroll, Curse blunts an enemy, and Transport moves what you cannot reach.</p>
                  items:
                    - Compendium.dark-fantasy-sorcery.sorcery-races.Item.raceHuman0000000
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackManifestati
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.knackReadingPeop
                    - Compendium.dark-fantasy-sorcery.sorcery-knacks.Item.flawNightBlindne
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000

            - _id: lastTrainOthers0
              name: Aboard
              defaults:
                type: creature
                prototypeToken: { actorLink: false, appendNumber: true, disposition: -1 } # Hostile
              entries:
                - _id: lastTrainRider00
                  name: Passenger
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBystander00
                  prototypeToken: { disposition: 0 } # Neutral
                - _id: lastTrainCollect
                  name: Collector
                  icon: ticket
                  system:
                    chart: { physical: 1, athletics: 1, mental: 1 }
                    notes: >-
                      <p>A uniform, a cap and a ticket punch, held up by nothing. It has seen conductors only from
                      outside, at speed.</p>
                      <p><strong>Fights.</strong> Asks for your fare first. Then it clips pieces out of you. It flees
                      anything that frightens it.</p>
                      <p><strong>Wants.</strong> Something that happened to you.</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBite00000000
                      name: Ticket Punch
                      icon: ticket
                      system: { identifier: ticket-punch, description: "<p>It leaves a neat, star-shaped hole.</p>" }
                - _id: lastTrainVoss000
                  name: Agent Voss
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingPoliceOffic
                  icon: spy
                  prototypeToken: { disposition: 0 } # Neutral
                  system:
                    chart: { physical: 3, athletics: 3 }
                    notes: >-
                      <p>Gray raincoat, sensible shoes, eleven months from her pension. She has seen a cut left
                      open.</p>
                      <p><strong>Fights.</strong> Warns once, then uses the baton. She draws the pistol for Juno, or
                      when she is under half her HP.</p>
                      <p><strong>Wants.</strong> The cut closed, at any price. She would love to be shown a cheaper
                      one.</p>
                - _id: lastTrainDouble0
                  name: The Double
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingOtherSelf00
                  prototypeToken: { disposition: 0 } # Neutral
                  system:
                    notes: >-
                      <p>One of the sorcerers, ten years older, in a better coat.</p>
                      <p><strong>Fights.</strong> Only if cornered, and then it drops a sorcerer a round. It would
                      rather step out of the window.</p>
                      <p><strong>Wants.</strong> Its twin's life, fairly bought.</p>
                - _id: lastTrainJuno000
                  name: Juno Reyes
                  icon: headphones
                  prototypeToken: { disposition: 0 } # Neutral
                  system:
                    chart: { mental: 2, spiritual: 4, sorcery: 2, providential: 3 }
                    schools: { manifestation: primary }
                    notes: >-
                      <p>Fifteen, in a school blazer, with both hands flat on the windshield and a nosebleed. It is her
                      first spell.</p>
                      <p><strong>Fights.</strong> Not at all. If she falls unconscious, the train goes back at once.</p>
                      <p><strong>Wants.</strong> Someone to tell her that she can let go.</p>
                - _id: lastTrainThing00
                  name: Thing Between Cuts
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingThingBetwee
