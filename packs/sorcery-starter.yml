entries:
  - _id: starterLastTrain
    name: The 11:52
    icon: subway-train
    caption: <p>A Sorcery starter for one evening. House content.</p>
    description: >-
      <p>The last train of the night has just passed the same station for the second time, and it is one car shorter
      than it was. Four sorcerers are aboard. So is the reason.</p>
      <p>Four ready sorcerers, their opponents, three maps, five handouts and a scenario of about three hours. All of
      it is house content.</p>

    journal:
      entries:
        - _id: lastTrainStory00
          name: The 11:52
          sources: [packs/sorcery-starter.md]
      folders:
        - _id: lastTrainHandout
          name: "The 11:52: Handouts"
          entries:
            - _id: lastTrainPhone00
              name: A Cracked Phone
              sources:
                - drawing: sorcery/phone
                  caption: >-
                    Femi wrote that he got the train before hers, and is squashed at the very back. Then, at 11:51: "we
                    stopped just past alder st. no idea why. wave if you see me". Her answer was not delivered.
            - _id: lastTrainLights0
              name: Somebody's Memory
              sources:
                - drawing: sorcery/memory
                  caption: A tunnel, seen through a windshield. Two red tail lights are coming very fast.
            - _id: lastTrainOrders0
              name: A Typed Sheet
              sources:
                - drawing: sorcery/orders
                  caption: >-
                    A field order about a girl of fifteen, who rides the last train with her father, its driver. "If she
                    opens a cut, close it. A spell ends with its caster." Underneath, in ballpoint: "Asked for another
                    way. Asked twice."
            - _id: lastTrainPuzzle0
              name: The Evening Crossword
              sources:
                - drawing: sorcery/crossword
                  caption: >-
                    EXCHANGE, TWIN, HOME, LUCK and FARE are filled in. One clue is left: "What no last train ever is",
                    in five letters. The first is E and the fourth is T.
            - _id: lastTrainNotice0
              name: A Notice on the Wall
              sources:
                - drawing: sorcery/brake-card
                  caption: >-
                    If the brakes fail: bypass the brake valve, wind on the hand brake, radio any train ahead, and sand
                    the rails. Someone has added "Pray for a hill".

    scenes:
      entries:
        - _id: lastTrainTitle00
          name: The 11:52
          drawing: sorcery/title
          notes:
            - { page: lastTrainStory00, at: [1, 3.4], label: Start here }
        - _id: lastTrainRear000
          name: The Rear Cars
          drawing: sorcery/rear-cars
          darkness: 0.1
          tokens:
            - { actor: noorHaddad000000, at: [8, 6] }
            - { actor: dezOkafor0000000, at: [8, 7] }
            - { actor: teoMarsh00000000, at: [7, 6] }
            - { actor: imogenVale000000, at: [7, 7] }
            - { actor: lastTrainThing00, at: [0, 5], hidden: true }
            - { actor: lastTrainWalt000, at: [9, 8] }
            - { actor: lastTrainRider00, at: [10, 5], name: Passengers in Car 6 }
            - { actor: lastTrainLocker0, at: [14, 5] }
            - { actor: lastTrainCart000, at: [18, 8] }
            - { actor: lastTrainAdeyemi, at: [19, 8] }
            - { actor: lastTrainRider00, at: [22, 5], name: Passengers in Car 5 }
            - { actor: lastTrainCollect, at: [22, 6], hidden: true }
            - { actor: lastTrainCollect, at: [23, 7], hidden: true }
            - { actor: lastTrainCollect, at: [24, 6], hidden: true }
            - { actor: lastTrainCollect, at: [29, 7], hidden: true }
            - { actor: lastTrainCollect, at: [31, 6], hidden: true }
            - { actor: lastTrainCollect, at: [34, 7], hidden: true }
            - { actor: lastTrainSatchel, at: [25, 7], hidden: true }
            - { actor: lastTrainKit0000, at: [31, 8] }
            - { actor: lastTrainRider00, at: [33, 5], name: Passengers in Car 4 }
          notes:
            - { page: "sorcery-starter.md#the-rear-cars", at: [10, 9.7], label: Car 6 }
            - { page: "sorcery-starter.md#the-rear-cars", at: [26.5, 9.7], label: Cars 5 and 4 }
        - _id: lastTrainFront00
          name: The Front Cars
          drawing: sorcery/front-cars
          darkness: 0.1
          tokens:
            - { actor: noorHaddad000000, at: [4, 6] }
            - { actor: dezOkafor0000000, at: [4, 7] }
            - { actor: teoMarsh00000000, at: [3, 6] }
            - { actor: imogenVale000000, at: [3, 7] }
            - { actor: lastTrainRider00, at: [6, 8], name: Passengers in Car 3 }
            - { actor: lastTrainVoss000, at: [12, 6] }
            - { actor: lastTrainDouble0, at: [19, 5], hidden: true }
          notes:
            - { page: "sorcery-starter.md#the-front-cars", at: [8, 9.7], label: Car 3 }
            - { page: "sorcery-starter.md#the-front-cars", at: [19, 9.7], label: Car 2 }
        - _id: lastTrainCab0000
          name: The Cab
          drawing: sorcery/cab
          darkness: 0.1
          tokens:
            - { actor: noorHaddad000000, at: [8, 6] }
            - { actor: dezOkafor0000000, at: [8, 7] }
            - { actor: teoMarsh00000000, at: [7, 6] }
            - { actor: imogenVale000000, at: [7, 7] }
            - { actor: lastTrainRider00, at: [6, 5], name: Passengers in Car 1 }
            - { actor: lastTrainJuno000, at: [13, 7] }
            - { actor: lastTrainDriver0, at: [12, 6] }
            - { actor: lastTrainCubby00, at: [10, 5] }
            - { actor: lastTrainCollect, at: [3, 6], hidden: true }
            - { actor: lastTrainCollect, at: [3, 7], hidden: true }
            - { actor: lastTrainVoss000, at: [5, 7], hidden: true }
            - { actor: lastTrainWalt000, at: [8, 8], hidden: true }
            - { actor: lastTrainAdeyemi, at: [8, 5], hidden: true }
            - { actor: lastTrainKit0000, at: [6, 8], hidden: true }
          notes:
            - { page: "sorcery-starter.md#the-cab", at: [11.5, 9.7], label: The cab }
        - _id: lastTrainStation
          name: Alder Street
          drawing: sorcery/arrival
          notes:
            - { page: "sorcery-starter.md#the-cab", at: [1, 1], label: Afterward }

    items:
      defaults:
        type: equipment
        system: { house: true }
      folders:
        - _id: lastTrainItems00
          name: The 11:52
          entries:
            - _id: lastTrainTicket0
              name: Punched Ticket
              icon: ticket
              system:
                identifier: punched-ticket
                description: >-
                  <p>Good until morning, and every conductor honors it. Something of yours was the shape of the
                  hole.</p>
            - _id: lastTrainKey0000
              name: Walt's Brake Key
              icon: monkey-wrench
              system:
                identifier: brake-key
                damageType: crushing
                bonus: 9
                description: >-
                  <p>Two feet of steel that he forgot to hand in. With Walt sober at your elbow, add 3 to work on
                  brakes.</p>
            - _id: lastTrainCello00
              name: Kit's Cello
              icon: violin
              system:
                identifier: cello
                price: 18000
                description: <p>Older than the subway, and not paid for. It takes both of your hands.</p>
            - _id: lastTrainCard000
              name: Gray Business Card
              icon: id-card
              system:
                identifier: gray-business-card
                description: >-
                  <p>A telephone number, and no name. It is answered on the first ring, by someone who knows yours.</p>
            - _id: lastTrainPaper00
              name: Folded Newspaper
              icon: newspaper
              system:
                identifier: folded-newspaper
                description: >-
                  <p>The final edition, from a city that had no more. The crossword is in your handwriting. Sign your
                  name under it to accept the offer.</p>

    actors:
      defaults:
        prototypeToken: { lockRotation: true }
      folders:
        - _id: lastTrainActors0
          name: The 11:52
          folders:
            - _id: lastTrainHeroes0
              name: Sorcerers
              defaults:
                type: sorcerer
                system: { house: true }
                prototypeToken:
                  actorLink: true
                  sight: { enabled: true }
                  disposition: 1 # Friendly
                  displayBars: 20 # When an owner hovers
                  bar1: { attribute: tracks.physical }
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
                system: { house: true }
                prototypeToken:
                  actorLink: false
                  appendNumber: true
                  disposition: -1 # Hostile
                  displayBars: 20
                  bar1: { attribute: tracks.physical }
              entries:
                - _id: lastTrainRider00
                  name: Passenger
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBystander00
                  prototypeToken: { disposition: 0 } # Neutral
                - _id: lastTrainWalt000
                  name: Walt Brandvold
                  icon: beard
                  prototypeToken: &person { actorLink: true, appendNumber: false, disposition: 0 } # Neutral
                  system:
                    chart: { physical: 2, mental: 2, academics: 3, social: 2 }
                    notes: >-
                      <p>Thirty-four years under these cars, and a retirement party that ended in March. He heard the
                      brakes go, and thinks that it was the drink.</p>
                      <p><strong>Says.</strong> "That's the number two valve. Not that anybody asked."</p>
                      <p><strong>Fights.</strong> The nearest pole, to a draw.</p>
                      <p><strong>Wants.</strong> To be asked.</p>
                - _id: lastTrainAdeyemi
                  name: Mrs. Adeyemi
                  icon: broom
                  prototypeToken: *person
                  system:
                    chart: { physical: 2, mental: 2, spiritual: 3, social: 3, communications: 2 }
                    notes: >-
                      <p>She cleans nine floors a night, and takes her own cart because theirs is a disgrace. She keeps
                      looking at her phone.</p>
                      <p><strong>Says.</strong> "You are young, you understand these. Why does it not send?"</p>
                      <p><strong>Fights.</strong> No. The fare that she would pay is Femi's face.</p>
                      <p><strong>Wants.</strong> Her son, who went to the concert and is on a train too.</p>
                - _id: lastTrainKit0000
                  name: Kit
                  icon: violin
                  prototypeToken: *person
                  system:
                    chart: { athletics: 2, mental: 2, academics: 2, spiritual: 2, fame: 2 }
                    notes: >-
                      <p>Twenty, in concert black, with one wrist in a splint. Kit has paid the fare already, and no
                      longer knows why the cello matters, only that it does.</p>
                      <p><strong>Says.</strong> "I think somebody gave it to me. I can't lift it. You go on."</p>
                      <p><strong>Fights.</strong> Lies on top of the case.</p>
                      <p><strong>Wants.</strong> The cello saved.</p>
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
                  prototypeToken: { !!merge <<: *person, name: Woman in Gray }
                  system:
                    chart: { physical: 3, athletics: 3 }
                    money: 340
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
                  prototypeToken: { !!merge <<: *person, name: Familiar Passenger }
                  system:
                    notes: >-
                      <p>One of the sorcerers, ten years older, in a better coat.</p>
                      <p><strong>Fights.</strong> Only if cornered, and then it drops a sorcerer a round. It would
                      rather step out of the window.</p>
                      <p><strong>Wants.</strong> Its twin's life, fairly bought.</p>
                - _id: lastTrainJuno000
                  name: Juno Reyes
                  icon: headphones
                  prototypeToken: { !!merge <<: *person, name: Girl in a Blazer }
                  system:
                    chart: { mental: 2, spiritual: 4, sorcery: 2, providential: 3 }
                    schools: { manifestation: primary }
                    notes: >-
                      <p>Fifteen, in a school blazer, with both hands flat on the windshield and a nosebleed. It is her
                      first spell.</p>
                      <p><strong>Fights.</strong> Not at all. If she falls unconscious, the train goes back at once.</p>
                      <p><strong>Wants.</strong> Someone to tell her that she can let go.</p>
                - _id: lastTrainDriver0
                  name: Luis Reyes
                  icon: captain-hat-profile
                  prototypeToken: { !!merge <<: *person, name: Driver }
                  system:
                    chart: { physical: 2, athletics: 2, mental: 2, spiritual: 2, social: 2 }
                    tracks: { physical: { value: 0 } }
                    notes: >-
                      <p>Juno's father, out cold where his head met the desk. He lets her ride up front because it is
                      the only hour that they have. Any healing wakes him.</p>
                      <p><strong>Says.</strong> "Eyes on me, Junebug. I've got the train. You just hold it."</p>
                      <p><strong>Fights.</strong> Anyone who points anything at her.</p>
                      <p><strong>Wants.</strong> To take the blame.</p>
                - _id: lastTrainThing00
                  name: Thing Between Cuts
                  from: Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingThingBetwee
                  # It is neutral so that it stays out of the forecast for the Collectors' fight.
                  prototypeToken: { name: Something Outside, disposition: 0, width: 4, height: 4 }

            # Players read a container's notes once it is open.
            - _id: lastTrainLoot000
              name: Containers
              defaults:
                type: container
                system: { game: sorcery }
                prototypeToken: { actorLink: true, disposition: 0 } # Neutral
              entries:
                - _id: lastTrainLocker0
                  name: Emergency Locker
                  icon: first-aid-kit
                  system:
                    notes: <p>For staff use only. The penalty for improper use is $500.</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSword0000000
                      name: Crash Axe
                      icon: fire-axe
                      system:
                        identifier: crash-axe
                        price: 90
                        bonus: 14
                        description: <p>Inspected every year, and never once taken down.</p>
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRoadFlare000
                      system: { quantity: 2 }
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
                - _id: lastTrainCart000
                  name: Cleaning Cart
                  icon: coffee-cup
                  system:
                    notes: <p>Everything on it is labeled ADEYEMI. She would like it back as she left it.</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
                      name: Box Cutter
                      icon: box-cutter
                      system: { identifier: box-cutter, price: 8, description: "<p>For gum, mostly.</p>" }
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearInsulatedCov
                      name: Rubber Gloves
                      icon: gloves
                      system:
                        identifier: rubber-gloves
                        price: 6
                        protection: { electrical: 3 }
                        description: <p>Yellow, and up to the elbow.</p>
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000
                      name: Flask of Coffee
                      icon: coffee-cup
                      system:
                        identifier: flask-of-coffee
                        description: <p>It steadies whoever carries it, and would sober anyone who drank it.</p>
                - _id: lastTrainSatchel
                  name: Conductor's Satchel
                  icon: shoulder-bag
                  system:
                    money: 212
                    notes: >-
                      <p>It is the only real thing that they had. People kept offering them money, and they did not know
                      how to refuse it.</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000
                      name: Unclaimed Memory
                      icon: sparkles
                      system:
                        identifier: unclaimed-memory
                        description: >-
                          <p>A paper star: a kitchen, a radio, and somebody dancing badly to make you laugh. Its owner was in
                          car 7.</p>
                - _id: lastTrainCubby00
                  name: Driver's Locker
                  icon: lockers
                  system:
                    money: 35
                    notes: <p>Ten years of school photographs are taped inside the door.</p>
                  items:
                    - _id: lastTrainSalts00
                      name: Smelling Salts
                      type: equipment
                      icon: vial
                      system:
                        house: true
                        identifier: smelling-salts
                        price: 10
                        description: <p>One capsule, long expired. It will still wake a man who has hit his head, with 1 HP.</p>
                    - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearInsulatedCov
