folders:
  - _id: folderAtTheTable
    name: At the Table
    entries:
      - _id: tableDrawbackIde
        name: Ideas for a Drawback (House)
        icon: thorny-vine
        description: >-
          <p>A Basic Challenge has no set Drawback. Each of these fits a Success as well as a Failure, and can stand in
          for harm or come with it.</p>
        results:
          - { name: "It takes far longer than it should, and the light is going.", icon: sunset }
          - { name: "It makes a noise. Some way off, another noise stops.", icon: human-ear }
          - { name: "Something that you carry cracks. It will serve once more.", icon: broken-pottery }
          - { name: "A strap gives, and the last thing that you packed rolls out of reach.", icon: knapsack }
          - { name: "Someone saw, and will want paying to forget it.", icon: semi-closed-eye }
          - { name: "You leave a sign that anyone could follow.", icon: footprint }
          - { name: "The nearest companion pays for it. Say who, and how.", icon: two-shadows }
          - { name: "You need another pair of hands. Whoever lends them is in it with you.", icon: shaking-hands }
          - { name: "The way that you came is no longer a way back.", icon: broken-wall }
          - { name: "You learn something that you were happier not knowing.", icon: worried-eyes }
          - { name: "It costs a ration or a handful of coins. Choose which.", icon: pay-money }
          - { name: "Your vice gets the better of you. Show everyone how.", icon: devil-mask }
          - { name: "Whatever comes of it, somebody blameless will be blamed.", icon: pointing }
          - { name: "You end up apart from the others, and out of their sight.", icon: fog }
          - { name: "Every flame nearby gutters and goes out.", icon: candle-holder }
          - { name: "It leaves a mark on you that strangers will ask about.", icon: scar-wound }
          - { name: "You have spoiled something that was holy to someone.", icon: broken-tablet }
          - { name: "Whatever you gain by it lasts only until dawn.", icon: sands-of-time }
          - { name: "An old hurt opens. Gain Fatigue, or stop and let the others wait.", icon: bleeding-wound }
          - { name: "It is just like the time before. Say what happened then, or gain Stress.", icon: backward-time }
      - _id: tableReactions00
        name: Reactions (House)
        icon: conversation
        description: >-
          <p>Roll when you do not know how someone takes to the party. A foe's want still holds; this is how it goes
          about it.</p>
        results:
          - name: Attacks at once
            description: >-
              <p>It has mistaken you for someone who deserves it. Proof that you are not stops the fight.</p>
          - name: Smiles, and sends for the others
            description: >-
              <p>It keeps you talking. [[/challenge intellect]] notices who has slipped away.</p>
          - name: Demands a toll
            description: >-
              <p>A ration each, or the best thing that it can see you carrying.</p>
          - name: Warns you off, once
            description: >-
              <p>It is guarding something hurt, and will not pursue.</p>
          - name: Is terrified
            description: >-
              <p>It agrees to everything, and bolts or stabs as soon as a back is turned.</p>
          - name: Follows at a distance
            description: >-
              <p>It wants to see how you do against what lies ahead.</p>
          - name: Is busy with a worse trouble
            description: >-
              <p>Help would be remembered, and so would taking advantage.</p>
          - name: Tests you
            description: >-
              <p>It picks one of you to wrestle, drink or riddle with, and treats you all as that one deserves.</p>
          - name: Offers a trade
            description: >-
              <p>It names what it wants, and has something that you need. The bargain is honest and the goods are
              stolen.</p>
          - name: Knows one of you
            description: >-
              <p>Ask that player from where, and which of them is in the other's debt.</p>
          - name: Begs
            description: >-
              <p>It cannot get what it wants alone, and is past pride.</p>
          - name: Is glad of the company
            description: >-
              <p>It shares its fire and a rumor, and is very hard to leave.</p>
      - _id: tableRumors00000
        name: Rumors (House)
        icon: public-speaker
        description: >-
          <p>Read out the saying and keep the rest to yourself, so draw from this table privately.</p>
        results:
          - name: '"The wells taste sweet in the low town."'
            description: >-
              <p>True. The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCharnelWyrm00]{Charnel Wyrm}
              is under them, and the first fevers are three days off.</p>
          - name: '"The corn factors are buying more barns."'
            description: >-
              <p>True. They have invited
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLadyFamine000]{Lady Famine}, and their
              messenger could still be caught.</p>
          - name: '"There is a second sunrise on the glass hill."'
            description: >-
              <p>It is the @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeStrandedAngel]{Stranded
              Angel}. A goose girl in the next village is the last of the line that it wants.</p>
          - name: '"The forester''s wife has put on mourning."'
            description: >-
              <p>He is not dead. He is the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTurnskin00000]{Turnskin}, and she has a
              wedding planned.</p>
          - name: '"There is a cup that cures grief."'
            description: >-
              <p>True: the @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCupOfForget]{Cup of
              Forgetting}. The man who tells you has been to fetch it twice, and does not know it.</p>
          - name: '"The troll is dead, and the bridge is free."'
            description: >-
              <p>False. The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTollTroll0000]{Toll Troll}
              pays this man a coin for each party.</p>
          - name: '"They have caught the witch at last."'
            description: >-
              <p>False, for the third time this year. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWitchfinder00]{Witchfinder} is running
              out of old women.</p>
          - name: '"Old Hamo is a hundred and four, and never sleeps in the same bed twice."'
            description: >-
              <p>True. The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLateCoachman0]{Late
              Coachman} has his name, and he would pay well for a gate that stays shut.</p>
          - name: '"The pawnshop will lend on anything."'
            description: >-
              <p>True. @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopDeadPledge00]{The Dead Pledge}
              is holding the mayor's conscience, and the ticket is for sale.</p>
          - name: '"A plowman turned up a gold cup, and now he is rich."'
            description: >-
              <p>He was, for a night. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBarrowQueen00]{Barrow Queen} is visiting
              everyone through whose hands it passed.</p>
          - name: '"The duke means to pull down the old keep."'
            description: >-
              <p>He means to build a new one. His masons have heard how the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCornerstoneBo]{Cornerstone Boy} was laid,
              and are buying apples.</p>
          - name: '"The war is over."'
            description: >-
              <p>It has been for a year. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foePressGanger00]{Press-Gangers} know, and
              sell their catch to the mines.</p>
      - _id: tableWeather0000
        name: Weather (House)
        icon: raining
        description: >-
          <p>Roll each morning of a journey. What the weather asks, it asks once that day.</p>
        results:
          - name: Thin sun
            description: >-
              <p>Clothes dry and the road is firm. Whoever takes an hour to sit in it may [[/relieve stress]].</p>
          - name: Low, gray and still
            description: >-
              <p>Sound carries for miles. The party hears any encounter before it is seen, and is heard too.</p>
          - name: Rain without end
            description: >-
              <p>Nothing will light without a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTinderbox000]{Tinderbox}. A night with no
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTent00000000]{Tent} or roof is a night
              without sleep.</p>
          - name: Fog to the knees, then to the eyes
            description: >-
              <p>Whoever leads rolls [[/challenge intellect]]. On a Failure, the day ends somewhere else.</p>
          - name: Black frost
            description: >-
              <p>Marsh and river will bear a walker, and no grave can be dug. Anyone without a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBlanket00000]{Blanket} or a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPelt00000000]{Pelt} must [[/harm
              fatigue]].</p>
          - name: Thaw
            description: >-
              <p>Every ford is a swim and every road a bog. It is [[/challenge might]] to make a full day's march.</p>
          - name: A wind that takes slates off
            description: >-
              <p>Bows are useless and a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTorch0000000]{Torch} blows out. Something
              that was nailed shut has come open.</p>
          - name: Thunder, walking closer
            description: >-
              <p>Anyone in iron on open ground takes it off or rolls [[/challenge spirit]] to keep going.</p>
          - name: First snow
            description: >-
              <p>Every track is plain, including the ones that circle last night's camp.</p>
          - name: Heat, and flies
            description: >-
              <p>Anyone without a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWaterskin000]{Waterskin} must [[/harm
              fatigue]]. The dead can be smelled a long way off.</p>
          - name: Ash, falling softly
            description: >-
              <p>A town upwind is burning. Its people will be on this road by evening, with what they could carry.</p>
          - name: A red ring around the moon
            description: >-
              <p>Tonight the dead are restless. Roll for two encounters, and have both arrive together.</p>

  - _id: folderEncounters
    name: Encounters
    entries:
      - _id: tableRoad0000000
        name: Encounters on the Road (House)
        icon: crossroad
        description: >-
          <p>Roll when the party travels or lingers on the highway. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: A rope across the road
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeStarvingDeser]{Starving
              Deserters} hold it. A fourth lies in the ditch with a fever, and they will trade anything for help.</p>
          - name: A gibbet with a live man in it
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGallowsHound0]{Gallows Hounds} sit
              beneath it. He says that he is innocent, and that he knows where the money is.</p>
          - name: Someone is measuring your footprints
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCorpsePicker0]{Corpse Picker} offers
              two coins now for your boots later. She will not say what she has heard.</p>
          - name: Free beer at the crossroads
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foePressGanger00]{Press-Ganger} is
              pouring. Three plowboys are already asleep in his cart, and their mother is coming with a scythe.</p>
          - name: A shield hung on a thorn tree
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLandlessKnigh]{Landless Knight} will
              joust with all comers for their dinner. He has not won since Friday.</p>
          - name: Wheels behind you, after dark
            description: >-
              <p>An old man begs to walk in the middle of the party. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLateCoachman0]{Late Coachman} is a mile
              back.</p>
          - name: A queue at the bridge
            description: >-
              <p>Three parties are camped short of the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTollTroll0000]{Toll Troll}, each waiting
              for a stranger to join them.</p>
          - name: A cart with a bell
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopGammerTuck00]{Gammer Tuck's Cart} is
              stuck to the axle. Push it out with [[/challenge might]], and she gives each helper a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000]{Ration}.</p>
      - _id: tableVillage0000
        name: Encounters in Villages and Fields (House)
        icon: village
        description: >-
          <p>Roll when the party travels or lingers among farms. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: Torches in the lane
            description: >-
              <p>The well has turned bad, and a dozen
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeFrightenedNei]{Frightened Neighbors}
              recall that you drank from it first.</p>
          - name: Singing, and a wet sound
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeFlagellant000]{Flagellants} have come
              to cure the village. They are choosing a house by lot.</p>
          - name: A knock at suppertime
            description: >-
              <p>One of the @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeUnburied00000]{Unburied}
              has come home. His widow has set his place, and asks you not to say anything.</p>
          - name: A mother who has not slept
            description: >-
              <p>She asks you to mind the baby for an hour, and runs. It is a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeChangeling000]{Changeling}, and it asks
              where you are from.</p>
          - name: A trial in the tithe barn
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeChurchyardSow]{Churchyard Sow} is
              charged with murder, and the law says that she must have an advocate. The rope is fraying.</p>
          - name: One field left standing
            description: >-
              <p>Nobody will reap it, and the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeHarvestEffigy]{Harvest Effigy} in it
              faces the schoolhouse. The reeve is counting the children again.</p>
          - name: Firewood, stacked in the square
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWitchfinder00]{Witchfinder} has
              taken the only midwife. The miller's wife has just gone into labor.</p>
          - name: A wedding short of guests
            description: >-
              <p>So many have died that strangers are begged to fill the benches. Everyone may [[/move liftSpirits]],
              and is now family, with a share in its feud.</p>
      - _id: tableTown0000000
        name: Encounters in Town (House)
        icon: medieval-gate
        description: >-
          <p>Roll when the party travels or lingers inside the walls. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: Music in the corn market
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeDancingSick00]{Dancing Sick} fill
              the only street to the gate. A boy asks you to get his sister out.</p>
          - name: Red paint on your door
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foePlagueWarden0]{Plague Wardens} are
              nailing up the inn with you inside. The innkeeper knows a way through the cellar, for a price.</p>
          - name: A sack that coughs
            description: >-
              <p>Two @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeResurrectionM]{Resurrection Men}
              ask for a hand getting it up the college steps.</p>
          - name: An invitation to dine
            description: >-
              <p>The host has been dead for a month. His
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTallowMan0000]{Tallow Men} keep up the
              house, and ask whether you will take more butter.</p>
          - name: A small voice from the drain
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeRatKing000000]{Rat King} has a
              letter that it wants read aloud in council, and offers to forget what it knows about you.</p>
          - name: Everyone keeps under the eaves
            description: >-
              <p>A baker lies flattened in the street beside his short loaves. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGutterSaint00]{Gutter Saint} is halfway
              back up the tower.</p>
          - name: A notice is served
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBailiffOfTheD]{Bailiff of the
              Dead} asks which of you promised something to a dying friend. Let the players say.</p>
          - name: A door that was not there yesterday
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopDeadPledge00]{The Dead Pledge} is
              open. In its window is something that one of you buried with its owner.</p>
      - _id: tableForest00000
        name: Encounters in the Forest (House)
        icon: dead-wood
        description: >-
          <p>Roll when the party travels or lingers under the trees. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: A tinker up a tree
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeFamineWolf000]{Famine Wolves} have
              kept him there for two days. He throws down his
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCookingPot00]{Cooking Pot} to draw them
              to you.</p>
          - name: Smoke, and a kind welcome
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCharcoalBurne]{Charcoal Burners}
              offer a warm place to sleep. There are five pairs of boots by the hut.</p>
          - name: Flowers out of season
            description: >-
              <p>Pilgrims have brought a sick girl to the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeHiveHermit000]{Hive Hermit}. He can cure
              her, and would like to keep her.</p>
          - name: Your own front door
            description: >-
              <p>It stands between two beeches with a light under it.
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLoomWidow0000]{Loom Widows} wait
              overhead, and [[/challenge intellect]] notices the weave.</p>
          - name: A man's clothes, neatly folded
            description: >-
              <p>A woman is about to burn them. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTurnskin00000]{Turnskin} is her husband,
              and she has her reasons.</p>
          - name: Twelve crows on one branch
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAssizeOak0000]{Assize Oak} is
              trying a poacher of nine years old, and calls you as witnesses.</p>
          - name: Every animal runs past you
            description: >-
              <p>A wreath of oak leaves lands at the feet of the strongest. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAntleredKing0]{Antlered King} has chosen,
              and the moon rises in two hours.</p>
          - name: A dead poacher's round
            description: >-
              <p>His @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSnareTrap000]{Snare Traps} are
              still full: a @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000]{Ration} each.
              His dog leads anyone who feeds it to his children.</p>
      - _id: tableMarsh000000
        name: Encounters in Marsh and River (House)
        icon: swamp
        description: >-
          <p>Roll when the party travels or lingers on or beside the water. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: Three lights, playing
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLanternChild0]{Lantern Children}
              want you to come and see something. For once, it is worth seeing.</p>
          - name: The markers have been moved
            description: >-
              <p>A barge is aground, with a family on its roof.
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWrecker000000]{Wreckers} sit around it in
              punts, waiting for the tide.</p>
          - name: A steeple in the mere
            description: >-
              <p>It is Sunday, and the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeSunkenChorist]{Sunken Choristers} are
              rising. The only channel runs up the nave.</p>
          - name: A helpful miller
            description: >-
              <p>He says that the bridge is out, and that the millpond is only waist deep. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeMillLeech0000]{Mill Leech} has not fed in
              a week.</p>
          - name: Flowers on the stepping stones
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWeepingBride0]{Weeping Bride} asks
              whether you will carry a message to town, and wait for the answer.</p>
          - name: A cradle on a tussock
            description: >-
              <p>The baby is alive and well fed. The
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBogMother0000]{Bog Mother} found it where
              its parents left it, and is only a few steps away.</p>
          - name: A gray horse, and no ferryman
            description: >-
              <p>Five children are already on the back of the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeFerryHorse000]{Ferry Horse}, and it is
              strolling toward the water.</p>
          - name: Fog, and an eel-catcher's hut
            description: >-
              <p>She guides you out for a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBagOfSalt000]{Bag of Salt}. Without her
              it is [[/challenge intellect]], and a Failure brings you back to the hut.</p>
      - _id: tableCrypts00000
        name: Encounters in Crypts and Ruins (House)
        icon: crypt-entrance
        description: >-
          <p>Roll when the party travels or lingers underground or among old walls. Draw privately, since a result tells more than they see.
          Each foe's notes say how many there usually are.</p>
        results:
          - name: The hangings stir, with no draft
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeShroudMoths00]{Shroud Moths} cover the
              far wall, and the door in it. They have begun to notice your light.</p>
          - name: A bell for prayers
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeOssuaryBrothe]{Ossuary Brothers} file
              past and kneel. You have until the end of the psalm to cross the chapel.</p>
          - name: Someone says, "No, not you either"
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGraveScholar0]{Grave Scholar} asks
              you to hold the lantern. Behind him, eleven dead women are conferring.</p>
          - name: A voice in the wall
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAnchoress0000]{Anchoress} knows
              the way to what you seek. She asks you to come closer, as she is a little deaf.</p>
          - name: A guarded door with no room behind it
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeHollowKnight0]{Hollow Knight} stands
              on either side. Each believes that the other is the traitor.</p>
          - name: An apple rolls down the stairs
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCornerstoneBo]{Cornerstone Boy}
              has started counting to a hundred, and the way out is gone.</p>
          - name: A table laid for your number
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBarrowQueen00]{Barrow Queen} asks
              after the harvest. A tomb robber has been at the soup for six years, and mouths a warning.</p>
          - name: The last party
            description: >-
              <p>Three bodies, a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLantern00000]{Lantern}, a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRope00000000]{Rope} and a map in
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChalk0000000]{Chalk}. Their wounds are
              all in the back, and there are four packs.</p>

  - _id: folderLoot000000
    name: Loot
    entries:
      - _id: tablePockets0000
        name: "Loot: Pockets and Packs (House)"
        icon: swap-bag
        description: >-
          <p>Roll for a body, a saddlebag or a cottage that has nothing written down for it.</p>
        results:
          - name: A last meal, saved too long
            description: >-
              <p>One @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000]{Ration}, wrapped in
              a notice that offers 30 coins for its owner.</p>
          - name: Wages
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPurse0000000]{Purse} with 9 coins,
              two of them lead.</p>
          - name: A trade that needs no sign
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLockpicks000]{Lockpicks}, and a wax
              impression of a church key.</p>
          - name: Courage
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBrandy000000]{Brandy}, in a flask
              engraved to somebody else.</p>
          - name: Precautions
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBagOfSalt000]{Bag of Salt}, a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSteelMirror0]{Steel Mirror} and a list of
              neighbors, with all but one crossed out.</p>
          - name: Sewn into the hem
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWeddingRing0]{Wedding Ring} and 4
              coins: the fare home.</p>
          - name: A sentry's comforts
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWakeroot0000]{Wakeroot},
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearKnucklebones]{Knucklebones} and tonight's
              password, written on a cuff.</p>
          - name: A long way to walk
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPilgrimsBadg]{Pilgrim's Badge}, and
              a baby's shoe to be left at the shrine.</p>
          - name: A false leper's living
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHandbell0000]{Handbell}, a pot of
              painted sores and 14 coins.</p>
          - name: Somebody's revenge
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearFirePot00000]{Fire Pot}, and a plan
              of a house with the bedroom marked.</p>
          - name: Nursing
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBandages0000]{Bandages} and
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHoneySalve00]{Honey Salve}. Whoever they
              were for is nearby, and waiting.</p>
          - name: Nothing but a drawing
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChildsDrawin]{Child's Drawing} of
              the party, with one of them scribbled out.</p>
      - _id: tableHoards00000
        name: "Loot: Hoards (House)"
        icon: open-treasure-chest
        description: >-
          <p>Roll for a lair, a tomb or a strongroom. For a great one, add a relic.</p>
        results:
          - name: A parish's plate
            description: >-
              <p>An @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearAltarCup0000]{Altar Cup}, two
              flasks of @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolyWater000]{Holy Water} and
              30 coins, buried by a priest who blamed thieves.</p>
          - name: An army's pay
            description: >-
              <p>200 coins in a chest that takes two to carry. The army is still in the district.</p>
          - name: A dowry
            description: >-
              <p>Six @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSilverSpoon0]{Silver Spoons}, a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRiverPearl00]{River Pearl} and linen for
              a wedding that has been put off nine times.</p>
          - name: Arms for a rising
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCrossbow0000]{Crossbows}, a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChainmail000]{Chainmail} shirt and a roll
              of everyone who swore to come.</p>
          - name: A tooth-drawer's savings
            description: >-
              <p>Eight @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGoldTooth000]{Gold Teeth} in a
              jar. At night they chatter, and can be asked things.</p>
          - name: A forbidden shelf
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSpellbook000]{Spellbook} with two
              Spells, @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPenAndInk000]{Pen and Ink}, and a
              bookmark that is still warm.</p>
          - name: A smuggler's winter
            description: >-
              <p>Ten @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000]{Rations}, four
              bottles of @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBrandy000000]{Brandy} and a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTent00000000]{Tent}. The owner is due
              back tonight.</p>
          - name: A highwayman's keepsakes
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearStolenJewelr]{Stolen Jewelry} and 55
              coins, with each piece labeled by owner, in case he should repent.</p>
      - _id: tableRelics00000
        name: Relics and Their Secrets (House)
        icon: glowing-artifact
        description: >-
          <p>Each result says where a relic might be, or who is after it. The relic's own sheet does not, so draw from
          this table privately.</p>
        results:
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHeadsmansWh
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAssizeOak0000]{Assize Oak} hanged
              the last headsman, and has it among its roots. By the town's charter, whoever brings it back has the
              job.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicPoppetOfAny
            description: >-
              <p>It has been turning up in cradles. Whoever made it has a second, which looks like the holder of the
              first.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicThunderInAJ
            description: >-
              <p>It sits on the altar of a village where it has not rained for six years. They think that it is all that
              protects them.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCowardsSpur
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLandlessKnigh]{Landless Knight}
              wears it. It was his grandfather's, who is ninety and will pay to have it carried back to the field and
              left there.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicWidowmakers
            description: >-
              <p>The lady has outlived eleven champions. She leaves it at
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopDeadPledge00]{The Dead Pledge}, and
              watches from across the street to see who buys it.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicTheGlutton0
            description: >-
              <p>It hangs in a shop whose owner has three fingers left, and who will give it to anyone who asks.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicOathbreaker
            description: >-
              <p>The oath was to bring a child safely to the coast. The child is sixty now, and still waiting at the
              inn.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicMartyrsShir
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeHiveHermit000]{Hive Hermit} has it
              on. Two abbeys each show a false one, and would pay to have the true one burned.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicLeechQueens
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBogMother0000]{Bog Mother} lends
              her out to be fattened. After the fifth meal she is a
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeMillLeech0000]{Mill Leech}, and knows
              your taste.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCupOfForget
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBarrowQueen00]{Barrow Queen}
              drinks from it whenever she learns that she is dead. Without it, she will remember.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicDeadMansBoo
            description: >-
              <p>They are chained to the counter at
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopDeadPledge00]{The Dead Pledge}. The
              message is still in the left heel. It would have stopped a war, and could still hang a duke.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicNursemaidsR
            description: >-
              <p>It was left with the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeChangeling000]{Changeling}. The nurse
              from under the hill comes wherever it is shaken, to see whether there is another child to trade.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicShroudNeedl
            description: >-
              <p>Three sisters in a hill cottage lent it out and want it back. They are blind, polite and never
              late.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicFamineBowl0
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLadyFamine000]{Lady Famine} gives it
              to the charitable. It always takes from the same house, where they have begun to accuse the youngest.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicScapegoatsC
            description: >-
              <p>A shepherd has used it every year, and it has always been returned. There are nine of them on the hill
              now.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicThiefsHand0
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeRatKing000000]{Rat King} uses it
              as a throne. Its owner was cut down alive, is a locksmith now, and feels everything that it touches.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicWidowsLante
            description: >-
              <p>Her husband's crew have been walking toward it along the seabed. They reached the shore last week.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicPyreCoal000
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeWitchfinder00]{Witchfinder} lights
              every pyre from it. The first woman was innocent, and three of her judges are living. It glows brighter as
              it nears them.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicFallenStar0
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeStrandedAngel]{Stranded Angel}
              knocked it loose on the way down, and ships have been lost for want of it ever since. There is a tower
              from which it could be thrown back.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicSextonsKey0
            description: >-
              <p>It is inside the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCharnelWyrm00]{Charnel Wyrm}, with the
              sexton. The parish vault has seven doors, one behind another, and three are open already.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicDrownedMans
            description: >-
              <p>It is tangled in the mane of the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeFerryHorse000]{Ferry Horse}. The diver's
              last words are at the bottom of it, and say where he left the pearls, and who cut his line.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicPeddlersLas
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeTollTroll0000]{Toll Troll} never
              found out where the peddler went. He is inside, and doing well. Call down, and he will haggle.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCatsNinthLi
            description: >-
              <p>The masons gave it to the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeCornerstoneBo]{Cornerstone Boy} for
              company. He will follow it into any building where it spends the night.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicTutorsSkull
            description: >-
              <p>It wrote the book of the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeGraveScholar0]{Grave Scholar}, and is one
              proof short of finishing its own. It steers every journey toward a certain library.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHereticsTon
            description: >-
              <p>It is what has been answering the
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAnchoress0000]{Anchoress}. What it
              preaches is true, and the bishop knows it. He has offered a farm for the locket, unopened.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCoronersPen
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeLateCoachman0]{Late Coachman} took
              them as a fare. Lay them on your eyes beside a living person, and they work just as well.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicLiarsSignet
            description: >-
              <p>A beggar at the palace gate insists that he is the chancellor. He is.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHourglassOf
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeBailiffOfTheD]{Bailiff of the
              Dead} seized it for the years owing. Its last owner is nineteen, and dying of old age. She believes that
              breaking it would give the years back.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHuntsmansHo
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-foes.Actor.foeAntleredKing0]{Antlered King}
              leaves it on a stump for travelers to find, whenever he runs short of good quarry.</p>
          - link: Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicMastersThim
            description: >-
              <p>Six apprentices wore it, and each made one perfect thing before dying at the bench. The keeper of
              @UUID[Compendium.dark-fantasy-sorcery.dark-fantasy-shops.Actor.shopDeadPledge00]{The Dead Pledge} has all
              six, and prices it low.</p>
