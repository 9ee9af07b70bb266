entries:
  - _id: starterDeadWeigh
    name: Dead Weight
    icon: coffin
    caption: <p>A Dark Fantasy starter for one evening. House content.</p>
    description: >-
      <p>The village sin-eater is dead, with forty years of other people's sins inside him. Four strangers have until
      dawn to carry him to holy ground, and he has started to talk.</p>
      <p>Four ready adventurers, their foes and a scenario of about three hours. All of it is house content.</p>

    journal:
      entries:
        - _id: deadWeightStory0
          name: Dead Weight
          sources: [packs/dark-fantasy-starter.md]

    items:
      folders:
        - _id: deadWeightThings
          name: Dead Weight
          defaults: { type: gear, system: { house: true } }
          entries:
            - _id: deadWeightBier00
              name: Corner of the Bier
              icon: coffin
              system:
                identifier: corner-of-the-bier
                description: <p>One handle of a barn door with a dead man roped to it. If you drop it, he falls.</p>
            - _id: deadWeightLoaf00
              name: Salted Loaf
              icon: bread
              system:
                identifier: salted-loaf
                description: <p>White bread, the best you have seen this year. It is still warm, and it should not be.</p>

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
                  actorLink: false
                  appendNumber: true
                  lockRotation: true
                  disposition: -1 # Hostile
                  displayBars: 20 # When an owner hovers
                  bar1: { attribute: endurance }
              entries:
                - _id: deadWeightHound0
                  name: Gallows Hound
                  from: Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGallowsHound0
                - _id: deadWeightPeddle
                  name: The Peddler
                  from: Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeUnburied00000
                  icon: gibbet
                  system:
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
                - _id: deadWeightCrake0
                  name: Mayor Crake
                  icon: old-king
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
                  system:
                    wounds: { max: 9 }
                    threats:
                      - { name: Climbs down your throat }
                      - { name: Speaks your sin in your voice, stat: spirit }
                      - { name: Clutches with every hand, stat: might }
                    notes: >-
                      <p>Forty years of sins, out of the body at last: a wet heap of hands and mouths, all
                      apologizing.</p>
                      <p><strong>Fights.</strong> Speaks your own sin in your own voice, then tries to climb down your
                      throat. It has two Wounds fewer for each great sin that was settled.</p>
                      <p><strong>Wants.</strong> Someone to live in. A child will last longest.</p>
