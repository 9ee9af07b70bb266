entries:
  - _id: starterDeadWeigh
    name: Dead Weight
    icon: coffin
    caption: <p>A Dark Fantasy starter for one evening. House content.</p>
    description: >-
      <p>The village sin-eater is dead, with forty years of other people's sins inside him. Four strangers have until
      dawn to carry him to holy ground, and he has started to talk.</p>
      <p>Four ready adventurers, four maps, handouts and a scenario of about three hours. All of it is house content.</p>

    journal:
      entries:
        - _id: deadWeightStory0
          name: Dead Weight
          sources: [packs/dark-fantasy-starter.md]
      folders:
        - _id: deadWeightPapers
          name: Dead Weight Handouts
          entries:
            - _id: deadWeightWay000
              name: The Way to Saint Orrin's
              sources:
                - drawing: dark-fantasy/way
                  caption: >-
                    The road runs from Harrowby past a gibbet, a ford and Tobit's hut, and up a hill to the chapel. A bridge
                    lies the long way around.
            - _id: deadWeightLedger
              name: A Page of Accounts
              sources:
                - drawing: dark-fantasy/account-book
                  caption: >-
                    Emmet Sallow, his book. After a few small sales he writes, "The poor box is gone from the church. They are
                    all very civil to me about it. I will stay one more night, for the ribbon."
            - _id: deadWeightTerms0
              name: A Sealed Paper
              sources:
                - drawing: dark-fantasy/indenture
                  caption: >-
                    It binds Wren Marl to eat for Harrowby as long as she lives. Tobit Marl, who gives her, asks only that he
                    be let to die. It bears her mark, his thumb and the seal of Aldous Crake.
            - _id: deadWeightTally0
              name: Marks on a Wall
              sources:
                - drawing: dark-fantasy/tallies
                  caption: >-
                    In the two oldest rows, four kinds of mark take turns. All the rest are in one hand, which shakes more with
                    every row.

    items:
      folders:
        - _id: deadWeightThings
          name: Dead Weight
          entries: # The containers below hold copies of these.
            - &corner
              _id: deadWeightBier00
              name: Corner of the Bier
              type: gear
              icon: coffin
              system: &cornerSystem
                identifier: corner-of-the-bier
                house: true
                description: <p>One handle of a barn door with a dead man roped to it. If you drop it, he falls.</p>
            - &loaf
              _id: deadWeightLoaf00
              name: Salted Loaf
              type: gear
              icon: bread
              system:
                identifier: salted-loaf
                house: true
                description: <p>White bread, the best you have seen this year. It is still warm, and it should not be.</p>
            - &ring
              _id: deadWeightRing00
              name: Bride's Ring
              type: gear
              icon: ring
              system:
                identifier: brides-ring
                house: true
                pocket: true
                price: 15
                description: <p>Thin gold, sized for a girl. However long you hold it, it stays cold and a little wet.</p>
            - &wage
              _id: deadWeightWage00
              name: First Purse
              type: gear
              icon: two-coins
              system:
                identifier: purse-of-silver
                house: true
                pocket: true
                coins: 20
                description: <p>One bearer's wage in silver, counted twice and tied with a hard knot.</p>
            - &bribe
              _id: deadWeightSilver
              name: Bag of Silver
              type: gear
              icon: coins-pile
              system:
                identifier: bag-of-silver
                house: true
                coins: 100
                description: <p>More than Harrowby has ever been known to have. Some of it is poor-box pennies.</p>
            - &needle
              _id: deadWeightNeedle
              name: Sacking Needle
              type: gear
              icon: sewing-needle
              system:
                identifier: sacking-needle
                house: true
                pocket: true
                description: <p>Already threaded, with about a mouth's length of waxed twine.</p>
            - &book
              _id: deadWeightBook00
              name: Account Book
              type: gear
              icon: notebook
              system:
                identifier: account-book
                house: true
                pocket: true
                description: <p>Swollen by eleven years of rain. The ink has faded almost to the color of the page.</p>
            - &chain
              _id: deadWeightChain0
              name: Iron Chain
              type: gear
              icon: wavy-chains
              system:
                identifier: iron-chain
                house: true
                price: 4
                description: <p>Two yards of cold iron. Wound around a fist, it will touch things that a fist will not.</p>
            - &indenture
              _id: deadWeightPaper0
              name: Sealed Paper
              type: gear
              icon: scroll-unfurled
              system:
                identifier: indenture
                house: true
                pocket: true
                description: <p>Good paper under a red seal, folded small. It would burn easily.</p>

    actors:
      folders:
        - _id: deadWeightActors
          name: Dead Weight
          folders:
            - _id: deadWeightHeroes
              name: Adventurers
              defaults:
                type: adventurer
                prototypeToken:
                  actorLink: true
                  sight: { enabled: true }
                  lockRotation: true
                  disposition: 1 # Friendly
                  displayBars: 20 # When an owner hovers
                  bar1: { attribute: body }
                  bar2: { attribute: mind }
              entries:
                - _id: heddaStroud00000
                  name: Hedda Stroud
                  icon: swordwoman
                  system:
                    stats: { might: 3, agility: 1, intellect: 0, spirit: 1 }
                    traits: { virtue: Dutiful, vice: Wrathful, oddity: Jaded }
                    psyche: { firstDay: { kind: trait, name: Dutiful, slot: 0 } }
                    notes: >-
                      <p>A sergeant whose war ended without anyone telling her who won.</p>
                      <p><strong>In play.</strong> Stand in front. Defend with Might, and let the Chainmail turn Wounds
                      into Fatigue.</p>
                      <p><strong>Your sin.</strong> You got the medal for holding a gate. Who was on the other side,
                      asking to be let in?</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-backgrounds.Item.bgSoldier0000000
                      system: { granted: might }
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-talents.Item.talBastion000000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillAthletics00
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillCrafting000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillNature00000
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChainmail000
                      system: { place: { slots: [0, 1] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearArmingSword0
                      system: { place: { slots: [2] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearMedalOfHonor
                      system: { place: { slots: [2] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
                      system: { place: { slots: [3] } }
                - _id: osricPell0000000
                  name: Osric Pell
                  icon: wizard-face
                  system:
                    stats: { might: 1, agility: 0, intellect: 3, spirit: 1 }
                    traits: { virtue: Thoughtful, vice: Arrogant, oddity: Obsessive }
                    psyche: { firstDay: { kind: trait, name: Obsessive, slot: 0 } }
                    notes: >-
                      <p>A scholar, expelled for interviewing the founder of his college.</p>
                      <p><strong>In play.</strong> Practice to put a Spell in your Psyche before you need it. As a Magus
                      you get five attempts at a sitting.</p>
                      <p><strong>Your sin.</strong> The Spellbook has another name on its flyleaf. What did you let
                      happen to its owner?</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-backgrounds.Item.bgScholar0000000
                      system: { granted: intellect }
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-talents.Item.talMagus00000000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillLiteracy000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillFolklore000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillReligion000
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearQuarterstaff
                      system: { place: { slots: [0] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSpellbook000
                      system: { place: { slots: [1] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBookOfPoetry
                      system: { place: { slots: [2] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
                      system: { place: { slots: [3] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-spells.Item.spLastQuestion00
                      system: { book: gearSpellbook000 }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-spells.Item.spSaltLine000000
                      system: { book: gearSpellbook000 }
                - _id: magpieJoan000000
                  name: Magpie Joan
                  icon: hooded-assassin
                  system:
                    stats: { might: 1, agility: 3, intellect: 1, spirit: 0 }
                    traits: { virtue: Daring, vice: Greedy, oddity: Cheerful }
                    psyche: { firstDay: { kind: trait, name: Daring, slot: 0 } }
                    notes: >-
                      <p>An outlaw, hanged once already in a county with poor rope.</p>
                      <p><strong>In play.</strong> Attack with Agility. From hiding or behind a lie, you roll as if you
                      had a Skill.</p>
                      <p><strong>Your sin.</strong> You gave the sheriff a name to save your neck. Whose?</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-backgrounds.Item.bgOutlaw00000000
                      system: { granted: agility }
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-talents.Item.talAmbusher00000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillStealth0000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillAcrobatics0
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillTinkering00
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDirk00000000
                      system: { place: { slots: [0] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearStolenJewelr
                      system: { place: { slots: [0] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDeckOfTarotC
                      system: { place: { slots: [1] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
                      system: { place: { slots: [2] } }
                - _id: brotherLudo00000
                  name: Brother Ludo
                  icon: monk-face
                  system:
                    stats: { might: 2, agility: 1, intellect: 0, spirit: 2 }
                    traits: { virtue: Kind, vice: Cowardly, oddity: Dramatic }
                    psyche: { firstDay: { kind: trait, name: Kind, slot: 0 } }
                    notes: >-
                      <p>A priest with a fine voice and no parish.</p>
                      <p><strong>In play.</strong> Practice as prayer, and one roll puts Graves, Mercy and Lamplight in
                      your Psyche as Skills.</p>
                      <p><strong>Your sin.</strong> You left your flock the night the fever came. What did you promise
                      the child who made that drawing?</p>
                  items:
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-backgrounds.Item.bgPriest00000000
                      system: { granted: spirit }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-talents.Item.talPious00000000
                      system: { concepts: [Graves, Mercy, Lamplight] }
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillReligion000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillSpeech00000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-skills.Item.skillFolklore000
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCudgel000000
                      system: { place: { slots: [0] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolySymbol00
                      system: { place: { slots: [0] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChildsDrawin
                      system: { place: { slots: [1] } }
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
                      system: { place: { slots: [2] } }

            - _id: deadWeightFoes00
              name: Foes
              defaults:
                type: foe
                system: { house: true }
                prototypeToken:
                  actorLink: true
                  appendNumber: false
                  lockRotation: true
                  disposition: -1 # Hostile
                  displayBars: 20 # When an owner hovers
                  bar1: { attribute: endurance }
              entries:
                - _id: deadWeightHound0
                  name: Gallows Hound
                  from: Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGallowsHound0
                  prototypeToken: { actorLink: false, appendNumber: true }
                - _id: deadWeightPeddle
                  name: The Peddler
                  from: Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeUnburied00000
                  icon: gibbet
                  prototypeToken: { disposition: 0 } # A bystander, until he is crossed
                  items: [] # All that he has is in his pack.
                  system:
                    money: 0
                    threats:
                      - { name: Swings his gibbet chain }
                      - { name: Takes hold and does not let go, stat: might }
                    notes: >-
                      <p>Eleven years on the gibbet, with his pack still on his back.</p>
                      <p><strong>Fights.</strong> Takes hold and does not let go. Left behind, he walks after the bier
                      all night.</p>
                      <p><strong>Wants.</strong> A grave with his name on it.</p>
                - _id: deadWeightBride0
                  name: Weeping Bride
                  from: Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWeepingBride0
                  system:
                    wounds: { max: 6 }
                    notes: >-
                      <p>A wet veil with nothing much behind it. She has waited at the ford for forty years, and tonight
                      she can hear his voice.</p>
                      <p><strong>Fights.</strong> Takes your hand and walks into the river. Only iron touches her.</p>
                      <p><strong>Wants.</strong> Aldous Crake, who promised to meet her here, or the ring that he took
                      back.</p>
                - _id: deadWeightCrake0
                  name: Mayor Crake
                  icon: old-king
                  prototypeToken: { disposition: 0 }
                  system:
                    wounds: { max: 2 }
                    threats:
                      - { name: Rides you down }
                      - { name: Offers more money, stat: spirit }
                    notes: >-
                      <p>Sixty, well fed and well liked. He has not crossed the ford in forty years.</p>
                      <p><strong>Fights.</strong> From a horse, behind his sons, offering more money.</p>
                      <p><strong>Wants.</strong> The loaf eaten by anyone at all, and the ford never spoken of.</p>
                - _id: deadWeightSon000
                  name: Crake's Son
                  icon: pitchfork
                  prototypeToken: { actorLink: false, appendNumber: true, disposition: 0 }
                  system:
                    wounds: { max: 2 }
                    threats:
                      - { name: Jabs with the hayfork }
                      - { name: Knocks you down, stat: might }
                    notes: >-
                      <p>A big, decent farmer who has been told that the strangers are robbing a corpse.</p>
                      <p><strong>Fights.</strong> With a hayfork, to knock down. He stops at his first Wound if he has
                      reason to doubt his father.</p>
                      <p><strong>Wants.</strong> To be proud of his name.</p>
                - _id: deadWeightGlut00
                  name: The Glut
                  icon: gluttony
                  prototypeToken: { width: 2, height: 2 }
                  system:
                    wounds: { max: 15 }
                    threats:
                      - { name: Climbs down your throat }
                      - { name: Speaks your sin in your voice, stat: spirit }
                      - { name: Clutches with every hand, stat: might }
                    notes: >-
                      <p>Forty years of sins, out of the body at last: a wet heap of hands and mouths, all
                      apologizing.</p>
                      <p><strong>Fights.</strong> Speaks your own sin in your own voice, then tries to climb down your
                      throat. It starts with three Wounds for each great sin that was settled.</p>
                      <p><strong>Wants.</strong> Someone to live in. A child will last longest.</p>

            - _id: deadWeightPeople
              name: People
              defaults:
                type: foe
                system: { house: true }
                prototypeToken:
                  actorLink: true
                  lockRotation: true
                  disposition: 0 # Bystander
                  displayBars: 20 # When an owner hovers
                  bar1: { attribute: endurance }
              entries:
                - _id: deadWeightWren00
                  name: Wren Marl
                  icon: sparrow
                  system:
                    wounds: { max: 2 }
                    threats:
                      - { name: Slips out of your grip, stat: agility }
                      - { name: Asks you a straight question, stat: spirit }
                    notes: >-
                      <p>Ten years old, in her grandfather's coat with the sleeves rolled. She has not eaten for two days,
                      and does not look at the loaf.</p>
                      <p><strong>Says.</strong> "You're carrying him wrong." "It isn't far. It's only uphill."</p>
                      <p><strong>Wants.</strong> To do it properly, and for someone to tell her that she need not.</p>
                - _id: deadWeightTobit0
                  name: Tobit Marl
                  icon: coffin
                  system:
                    wounds: { max: 3 }
                    threats:
                      - { name: Says your sin aloud, stat: spirit }
                      - { name: Grows heavier, stat: might }
                    notes: >-
                      <p>Dead since noon. He would weigh seven stone, if he were all that there was. His token is the
                      bier.</p>
                      <p><strong>Says.</strong> Small sins, in other people's voices. "I watered the milk." "I heard her
                      calling, and I finished my supper." "I was glad when it was the other twin."</p>
                      <p><strong>Wants.</strong> To be put down.</p>
                - _id: deadWeightAgg000
                  name: Mother Agg
                  icon: nun-face
                  system:
                    wounds: { max: 2 }
                    threats:
                      - { name: Swings the flat of a spade }
                      - { name: Looks at you until you are ashamed, stat: spirit }
                    notes: >-
                      <p>The sexton of Saint Orrin's: eighty, and bent to the angle of her work.</p>
                      <p><strong>Says.</strong> "Nobody asked me." "That one is mine, and I had got it just how I like
                      it."</p>
                      <p><strong>Wants.</strong> Never to see another child do this.</p>

            - _id: deadWeightLoot00
              name: Containers
              defaults:
                type: container
                system: { game: darkFantasy }
                prototypeToken: { actorLink: true, lockRotation: true, disposition: 0 }
              entries:
                - _id: deadWeightLoad00
                  name: The Bier
                  icon: coffin
                  system:
                    notes: <p>A barn door with four rope handles, and whatever rides on it beside the dead man.</p>
                  items:
                    - { !!merge <<: *corner, system: { !!merge <<: *cornerSystem, quantity: 4 } }
                    - *loaf
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLantern00000
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSpade0000000
                - _id: deadWeightCoffer
                  name: Crake's Strongbox
                  icon: locked-chest
                  system:
                    notes: <p>Oak and iron, under the mayor's stairs. The lock is worn bright.</p>
                  items:
                    - *ring
                    - *wage
                    - { !!merge <<: *wage, _id: deadWeightWage02, name: Second Purse }
                    - { !!merge <<: *wage, _id: deadWeightWage03, name: Third Purse }
                - _id: deadWeightPack00
                  name: Peddler's Pack
                  icon: knapsack
                  system:
                    notes: <p>They hanged him with it on. Nobody wanted to be seen taking anything.</p>
                  items:
                    - *book
                    - *chain
                    - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBagOfSalt000
                    - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
                      name: Hard Cheese
                      icon: cheese-wedge
                      system: { quantity: 2 }
                - _id: deadWeightSaddle
                  name: Crake's Saddlebag
                  icon: swap-bag
                  system:
                    notes: <p>Packed in a hurry, by a man who meant to try one thing and then the other.</p>
                  items: [*bribe, *needle]
                - _id: deadWeightBox000
                  name: Tobit's Box
                  icon: chest
                  system:
                    money: 9
                    notes: <p>All that he had to show for forty years, pushed to the back under the bed.</p>
                  items: [*indenture]

    scenes:
      folders:
        - _id: deadWeightScenes
          name: Dead Weight
          entries:
            - _id: deadWeightTitle0
              name: Harrowby
              drawing: dark-fantasy/harrowby
              notes:
                - { page: "dark-fantasy-starter.md#dead-weight", at: [6.7, 3.9], label: Start here }
                - { page: "dark-fantasy-starter.md#harrowby", at: [5.4, 9.2], label: Harrowby, icon: coffin }
                - { page: "dark-fantasy-starter.md#the-road", at: [12.2, 6.1], label: The road, icon: old-lantern }
            - _id: deadWeightGibbet
              name: The Crossroads
              drawing: dark-fantasy/crossroads
              darkness: 0.35
              tokens:
                - { actor: heddaStroud00000, at: [3, 6] }
                - { actor: magpieJoan000000, at: [3, 8] }
                - { actor: osricPell0000000, at: [1, 6] }
                - { actor: brotherLudo00000, at: [1, 8] }
                - { actor: deadWeightTobit0, at: [2, 7] }
                - { actor: deadWeightWren00, at: [5, 7] }
                - { actor: deadWeightPeddle, at: [11, 4] }
                - { actor: deadWeightHound0, at: [10, 4] }
                - { actor: deadWeightHound0, at: [10, 5] }
                - { actor: deadWeightHound0, at: [12, 5] }
                - { actor: deadWeightHound0, at: [11, 3] }
                - { actor: deadWeightHound0, at: [15, 6], hidden: true }
                - { actor: deadWeightHound0, at: [9, 11], hidden: true }
                - { actor: deadWeightPack00, at: [12, 3], hidden: true }
              notes:
                - { page: "dark-fantasy-starter.md#the-gibbet", at: [9.5, 2.5], label: The gibbet, icon: gibbet }
                - { page: deadWeightLedger, at: [13.5, 2.5], label: Handout, icon: scroll-unfurled }
            - _id: deadWeightFord00
              name: The Ford
              drawing: dark-fantasy/ford
              darkness: 0.5
              tokens:
                - { actor: heddaStroud00000, at: [6, 6] }
                - { actor: magpieJoan000000, at: [6, 8] }
                - { actor: osricPell0000000, at: [4, 6] }
                - { actor: brotherLudo00000, at: [4, 8] }
                - { actor: deadWeightTobit0, at: [5, 7] }
                - { actor: deadWeightWren00, at: [7, 7] }
                - { actor: deadWeightBride0, at: [11, 7] }
                - { actor: deadWeightCrake0, at: [1, 7], hidden: true }
                - { actor: deadWeightSon000, at: [2, 6], hidden: true }
                - { actor: deadWeightSon000, at: [2, 8], hidden: true }
                - { actor: deadWeightSaddle, at: [0, 7], hidden: true }
              notes:
                - { page: "dark-fantasy-starter.md#the-ford", at: [7.5, 4.5], label: The ford, icon: open-book }
            - _id: deadWeightHut000
              name: Tobit's Hut
              drawing: dark-fantasy/hut
              darkness: 0.5
              tokens:
                - { actor: heddaStroud00000, at: [4, 7] }
                - { actor: magpieJoan000000, at: [4, 9] }
                - { actor: osricPell0000000, at: [2, 7] }
                - { actor: brotherLudo00000, at: [2, 9] }
                - { actor: deadWeightTobit0, at: [3, 8] }
                - { actor: deadWeightWren00, at: [6, 7] }
                - { actor: deadWeightBox000, at: [3, 3], hidden: true }
              notes:
                - { page: "dark-fantasy-starter.md#tobits-hut", at: [5.4, 7], label: The hut, icon: open-book }
                - { page: deadWeightTally0, at: [6, 2.9], label: Handout, icon: scroll-unfurled }
                - { page: deadWeightTerms0, at: [4.8, 3.4], label: Handout, icon: scroll-unfurled }
            - _id: deadWeightChapel
              name: Saint Orrin's
              drawing: dark-fantasy/chapel
              darkness: 0.4
              tokens:
                - { actor: heddaStroud00000, at: [8, 9] }
                - { actor: magpieJoan000000, at: [8, 11] }
                - { actor: osricPell0000000, at: [6, 9] }
                - { actor: brotherLudo00000, at: [6, 11] }
                - { actor: deadWeightTobit0, at: [7, 10] }
                - { actor: deadWeightWren00, at: [9, 9] }
                - { actor: deadWeightAgg000, at: [10, 11] }
                - { actor: deadWeightGlut00, at: [12, 9], hidden: true }
                - { actor: deadWeightCrake0, at: [1, 10], hidden: true }
                - { actor: deadWeightSon000, at: [2, 9], hidden: true }
                - { actor: deadWeightSon000, at: [2, 10], hidden: true }
                - { actor: deadWeightPeddle, at: [0, 9], hidden: true }
              notes:
                - {
                    page: "dark-fantasy-starter.md#saint-orrins",
                    at: [4.5, 9.5],
                    label: The churchyard,
                    icon: open-book,
                  }
                - { page: "dark-fantasy-starter.md#the-ending", at: [12.5, 11.5], label: The grave, icon: bread }
                - { page: "dark-fantasy-starter.md#the-ending", at: [7.4, 3.7], label: The bell, icon: ringing-bell }
