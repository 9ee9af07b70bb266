# Whoever holds a relic reads its description. What only the GM knows is in the Relics table.
defaults:
  type: gear
  system: { house: true }

folders:
  - _id: folderRelicsWar0
    name: For the Fight
    entries:
      - _id: relicHeadsmansWh
        name: Headsman's Whetstone
        icon: stone-tablet
        system:
          identifier: headsmans-whetstone
          price: 90
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            cuts: { type: wound, amount: 2 }
            names: { type: harm, who: self, harm: trauma }
          description: >-
            <p>A black stone, worn to a saddle by one family in three hundred years.</p>
            <p><strong>Power.</strong> Whet a blade and strike: the target takes two Wounds.</p>
            <p><strong>Cost.</strong> You gain Trauma, and know the name of everyone whom the stone has sent off. It has
            three edges left in it.</p>
      - _id: relicPoppetOfAny
        name: Poppet of Anyone
        icon: voodoo-doll
        system:
          identifier: poppet-of-anyone
          price: 110
          pocket: true
          effects:
            pricks: { type: wound }
            through: { type: harm, who: self, harm: wound, pierces: true }
          description: >-
            <p>A rag doll with no face. It takes on the look of whoever you are thinking about.</p>
            <p><strong>Power.</strong> Push a pin in, and a target that you can see takes a Wound.</p>
            <p><strong>Cost.</strong> The pin goes through your own hand too. You gain a Wound, and armor is no
            help.</p>
      - _id: relicThunderInAJ
        name: Thunder in a Jug
        icon: bottled-bolt
        system:
          identifier: thunder-in-a-jug
          price: 70
          uses: { value: 1, max: 1 }
          effects:
            strikes: { type: wound, amount: 4 }
            deafens: { type: harm, who: self, harm: fatigue, amount: 2 }
          description: >-
            <p>Stoneware, corked and wired. It mutters before rain.</p>
            <p><strong>Power.</strong> Pull the cork, once, and the target takes four Wounds.</p>
            <p><strong>Cost.</strong> You gain two Fatigue and are deaf until morning. The valley that the storm was
            stolen from learns where it went.</p>
      - _id: relicCowardsSpur
        name: Coward's Spur
        icon: boot-kick
        system:
          identifier: cowards-spur
          price: 60
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            flinch: { type: edge, move: defend, label: Giving ground }
          description: >-
            <p>One gilt spur, from the only knight who came home.</p>
            <p><strong>Power.</strong> It gives a second die to Defend, three times.</p>
            <p><strong>Cost.</strong> It is ready again only after you have left a friend in danger. Then set its uses
            back to three.</p>
      - _id: relicWidowmakers
        name: Widowmaker's Ribbon
        icon: ribbon
        system:
          identifier: widowmakers-ribbon
          price: 65
          pocket: true
          uses: { value: 5, max: 5 }
          effects:
            favor: { type: edge, move: attack, label: Wearing the favor }
          description: >-
            <p>A lady's favor, as red as on the day that it was first tied on.</p>
            <p><strong>Power.</strong> Tied to your weapon, it gives a second die to Attack, five times.</p>
            <p><strong>Cost.</strong> Each foe that falls to it leaves a mourner, who dreams of your face and of the
            road to where you are.</p>
      - _id: relicTheGlutton0
        name: The Glutton
        icon: meat-cleaver
        type: weapon
        adds: { system.stats.might: 1 }
        system:
          identifier: the-glutton
          price: 120
          family: Axes
          description: >-
            <p>A butcher's cleaver that is never found dirty.</p>
            <p><strong>Power.</strong> You have 1 more Might while you carry it.</p>
            <p><strong>Cost.</strong> It must have a ration every night. If it goes without, it helps itself: [[/harm
            wound]].</p>
      - _id: relicOathbreaker
        name: Oathbreaker's Sword
        icon: shard-sword
        type: weapon
        adds: { system.bonuses.challenge: 1, system.extraSlots: -2 }
        system:
          identifier: oathbreakers-sword
          price: 140
          family: Swords
          description: >-
            <p>Broken over its owner's head, and put together again by nobody.</p>
            <p><strong>Power.</strong> You add 1 to every Challenge while you carry it.</p>
            <p><strong>Cost.</strong> You have two fewer Inventory slots, for it weighs as much as the promise did.
            Nobody who sees it drawn believes you again.</p>
      - _id: relicMartyrsShir
        name: Martyr's Shirt
        icon: shirt
        type: armor
        adds: { system.stats.spirit: 1 }
        system:
          identifier: martyrs-shirt
          price: 100
          kind: suit
          description: >-
            <p>Goat hair, with forty arrow holes and no stain.</p>
            <p><strong>Power.</strong> It is armor, and you have 1 more Spirit while you wear it.</p>
            <p><strong>Cost.</strong> It will not let you sleep. Every [[/move nightsRest]] in it is a sleepless one,
            and if you take it off it blesses you no more until you have bled in it.</p>

  - _id: folderRelicsMend
    name: For Body and Mind
    entries:
      - _id: relicLeechQueens
        name: Leech Queen's Jar
        icon: snake-jar
        system:
          identifier: leech-queens-jar
          price: 100
          uses: { value: 5, max: 5 }
          effects:
            drinks: { type: relieve, who: target, harm: wound }
            fee: { type: harm, who: self, harm: fatigue, amount: 2 }
          description: >-
            <p>Something as thick as a wrist turns over in the brine, and looks pleased to see you.</p>
            <p><strong>Power.</strong> Set her on a target, who may be you, to remove one Wound.</p>
            <p><strong>Cost.</strong> You gain two Fatigue, since she takes her fee from the hand that holds her. After
            five meals she will be too large for the jar.</p>
      - _id: relicCupOfForget
        name: Cup of Forgetting
        icon: pouring-chalice
        system:
          identifier: cup-of-forgetting
          price: 160
          uses: { value: 3, max: 3 }
          effects:
            forgets: { type: relieve, who: self, harm: trauma }
            gap: { type: harm, who: self, harm: stress }
          description: >-
            <p>Plain pewter. There is always a swallow of cold water in the bottom.</p>
            <p><strong>Power.</strong> Drink to remove one Trauma. It will serve three times.</p>
            <p><strong>Cost.</strong> You gain Stress, and a happy memory goes with the bad one. Say what it was; the
            others may remember it for you.</p>
      - _id: relicDeadMansBoo
        name: Dead Man's Boots
        icon: boots
        system:
          identifier: dead-mans-boots
          price: 75
          effects:
            march: { type: relieve, who: self, harm: fatigue, amount: 3 }
            bleed: { type: harm, who: self, harm: wound, pierces: true }
          description: >-
            <p>A courier's boots, resoled many times. They are warm when you put them on.</p>
            <p><strong>Power.</strong> Stamp twice to remove three Fatigue.</p>
            <p><strong>Cost.</strong> You gain a Wound that armor cannot turn, for they do not stop when your feet
            bleed. Left alone, they set off north.</p>
      - _id: relicNursemaidsR
        name: Nursemaid's Rattle
        icon: maracas
        system:
          identifier: nursemaids-rattle
          price: 70
          pocket: true
          effects:
            hush: { type: relieve, who: target, harm: stress, amount: 2 }
            listen: { type: harm, who: self, harm: stress }
          description: >-
            <p>A silver rattle, dented by small teeth.</p>
            <p><strong>Power.</strong> Shake it for a target, who removes two Stress.</p>
            <p><strong>Cost.</strong> You gain one Stress. Every night afterward you hear a baby crying, a little way
            off the road.</p>
      - _id: relicShroudNeedl
        name: Shroud Needle
        icon: sewing-string
        system:
          identifier: shroud-needle
          price: 130
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            sews: { type: relieve, who: target, harm: wound, amount: 2 }
            frays: { type: harm, who: self, harm: trauma }
          description: >-
            <p>A bone needle, already threaded. The thread runs off into the air.</p>
            <p><strong>Power.</strong> Sew up a target to remove two Wounds. There is thread for three such seams.</p>
            <p><strong>Cost.</strong> You gain Trauma. The thread comes from your own shroud, and you feel how little of
            it is left to weave.</p>
      - _id: relicFamineBowl0
        name: Famine Bowl
        icon: bubbling-bowl
        system:
          identifier: famine-bowl
          price: 80
          effects:
            fed: { type: relieve, who: self, harm: fatigue, amount: 2 }
            sees: { type: harm, who: self, harm: stress }
          description: >-
            <p>A wooden bowl, licked thin.</p>
            <p><strong>Power.</strong> It fills with gray porridge. Eat to remove two Fatigue.</p>
            <p><strong>Cost.</strong> You gain Stress, because it is somebody's supper and you see them find it
            gone.</p>
      - _id: relicScapegoatsC
        name: Scapegoat's Collar
        icon: goat
        system:
          identifier: scapegoats-collar
          price: 120
          pocket: true
          uses: { value: 1, max: 1 }
          effects:
            sheds: { type: relieve, who: self, harm: stress, amount: 5 }
            chase: { type: harm, who: self, harm: fatigue, amount: 2 }
          description: >-
            <p>A red cord with a clapperless bell.</p>
            <p><strong>Power.</strong> Tie it on a beast and drive the beast away, to remove up to five Stress. It works
            once.</p>
            <p><strong>Cost.</strong> You gain two Fatigue in the chase. A month later the beast comes back, walking
            upright, and knows all that you were afraid of.</p>

  - _id: folderRelicsDark
    name: For Dark Places
    entries:
      - _id: relicThiefsHand0
        name: Thief's Hand
        icon: severed-hand
        system:
          identifier: thiefs-hand
          price: 110
          uses: { value: 5, max: 5 }
          light: { kind: flame, bright: 5, dim: 15 }
          effects:
            numb: { type: harm, who: self, harm: stress }
          description: >-
            <p>A left hand, pickled, with a wick in each finger.</p>
            <p><strong>Power.</strong> It can be lit like a candle. Pinch out a finger, and everyone asleep in the house
            stays so until dawn.</p>
            <p><strong>Cost.</strong> You gain Stress for each, and one of your own fingers goes numb for good.</p>
      - _id: relicWidowsLante
        name: Widow's Lantern
        icon: lantern-flame
        system:
          identifier: widows-lantern
          price: 85
          light: { kind: lantern, bright: 40, dim: 80 }
          effects:
            longing: { type: harm, who: self, harm: stress }
          description: >-
            <p>It stood in a window for fifty years, and has never needed oil.</p>
            <p><strong>Power.</strong> It lights a long way in any wind. Use it, and the flame leans toward the nearest
            way home.</p>
            <p><strong>Cost.</strong> You gain Stress when you ask. Everything else that is lost can see it too, and
            follows.</p>
      - _id: relicPyreCoal000
        name: Pyre Coal
        icon: burning-embers
        system:
          identifier: pyre-coal
          price: 75
          uses: { value: 4, max: 4 }
          light: { kind: flame, bright: 10, dim: 20 }
          effects:
            sears: { type: wound }
            blister: { type: harm, who: self, harm: fatigue }
          description: >-
            <p>A live coal in a clay pot, from a burning that should not have happened.</p>
            <p><strong>Power.</strong> It gives a low light forever. Throw it to wound a target, and it is back in the
            pot. It has the heat for four throws.</p>
            <p><strong>Cost.</strong> You gain Fatigue, and a blister. It sets fire to any church in which it spends the
            night.</p>
      - _id: relicFallenStar0
        name: Fallen Star
        icon: falling-star
        system:
          identifier: fallen-star
          price: 150
          pocket: true
          light: { kind: electric, bright: 60, dim: 120 }
          description: >-
            <p>A cold, white splinter, wrapped in many layers of sacking.</p>
            <p><strong>Power.</strong> Unwrapped, it is as bright as noon, and shows every disguised thing as it is.</p>
            <p><strong>Cost.</strong> Anyone who looks by it sees their companions as they are, too: [[/harm stress]],
            once for each unwrapping.</p>
      - _id: relicSextonsKey0
        name: Sexton's Key
        icon: boss-key
        system:
          identifier: sextons-key
          price: 95
          pocket: true
          uses: { value: 4, max: 4 }
          effects:
            hears: { type: harm, who: self, harm: stress }
          description: >-
            <p>Iron, as long as a hand, with earth in the wards.</p>
            <p><strong>Power.</strong> It opens any lock, four more times.</p>
            <p><strong>Cost.</strong> You gain Stress as you hear another door open somewhere below. That one does not
            shut again.</p>
      - _id: relicDrownedMans
        name: Drowned Man's Breath
        icon: bubbles
        system:
          identifier: drowned-mans-breath
          price: 55
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            coughs: { type: harm, who: self, harm: fatigue }
          description: >-
            <p>A bladder, tied at the neck, that holds the last breath of a pearl diver.</p>
            <p><strong>Power.</strong> Sip from it to go an hour without air. There are three sips.</p>
            <p><strong>Cost.</strong> You gain Fatigue, coughing up salt water, and for a day you can speak only his
            language.</p>
      - _id: relicPeddlersLas
        name: Peddler's Last Pack
        icon: knapsack
        adds: { system.extraSlots: 3 }
        system:
          identifier: peddlers-last-pack
          price: 130
          description: >-
            <p>Patched canvas, deeper than your arm is long.</p>
            <p><strong>Power.</strong> You have three more Inventory slots while you carry it, and it fills one.</p>
            <p><strong>Cost.</strong> At each new moon something of yours is gone from it, and a fair price is there in
            old coins.</p>
      - _id: relicCatsNinthLi
        name: Cat's Ninth Life
        icon: hollow-cat
        adds: { system.stats.agility: 1, system.stats.might: -1 }
        system:
          identifier: cats-ninth-life
          price: 115
          description: >-
            <p>A dried cat, from inside a chimney wall.</p>
            <p><strong>Power.</strong> You have 1 more Agility while you carry it.</p>
            <p><strong>Cost.</strong> You have 1 less Might, if you had any. No dog will suffer you, and you cannot make
            yourself wade.</p>

  - _id: folderRelicsLore
    name: For Secrets and Bargains
    entries:
      - _id: relicTutorsSkull
        name: Tutor's Skull
        icon: skull-in-jar
        adds: { system.stats.intellect: 1, system.stats.spirit: -1 }
        system:
          identifier: tutors-skull
          price: 125
          description: >-
            <p>It has a high forehead, and sighs when you are wrong.</p>
            <p><strong>Power.</strong> You have 1 more Intellect while you carry it.</p>
            <p><strong>Cost.</strong> You have 1 less Spirit, if you had any, and it corrects your lies aloud.</p>
      - _id: relicHereticsTon
        name: Heretic's Tongue
        icon: tongue
        system:
          identifier: heretics-tongue
          price: 105
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            prompts: { type: edge, move: castSpell, label: The tongue joins in }
          description: >-
            <p>Black and leathery, in a locket with air holes.</p>
            <p><strong>Power.</strong> It says the hard words with you, and gives a second die to Cast Spell three
            times.</p>
            <p><strong>Cost.</strong> It must then have a taste of blood: [[/harm wound]], and set its uses back to
            three. It preaches while you sleep.</p>
      - _id: relicCoronersPen
        name: Coroner's Pennies
        icon: two-coins
        system:
          identifier: coroners-pennies
          price: 80
          pocket: true
          effects:
            dies: { type: harm, who: self, harm: stress, amount: 2 }
          description: >-
            <p>Two worn pennies that are always found heads down.</p>
            <p><strong>Power.</strong> Lay them on your eyes beside a corpse, and you live its last minute.</p>
            <p><strong>Cost.</strong> You gain two Stress. If you have done it before that day, someone must pull them
            off you.</p>
      - _id: relicLiarsSignet
        name: Liar's Signet
        icon: skull-signet
        system:
          identifier: liars-signet
          price: 100
          pocket: true
          uses: { value: 4, max: 4 }
          effects:
            seal: { type: edge, move: any, label: Claiming false authority }
          description: >-
            <p>A seal ring whose arms are whichever the reader most fears.</p>
            <p><strong>Power.</strong> It gives a second die when you claim a rank or an errand that is not yours, four
            times.</p>
            <p><strong>Cost.</strong> Each time, one person who truly knows you forgets who you are. Say who.</p>
      - _id: relicHourglassOf
        name: Hourglass of Arrears
        icon: empty-hourglass
        system:
          identifier: hourglass-of-arrears
          price: 140
          effects:
            ages: { type: harm, who: self, harm: fatigue, amount: 2 }
            alone: { type: harm, who: self, harm: stress }
          description: >-
            <p>The sand is the color of hair, and there is more of it after each turn.</p>
            <p><strong>Power.</strong> Turn it, and all the world but you stands still for ten breaths. You can move
            things, and harm nobody.</p>
            <p><strong>Cost.</strong> You gain two Fatigue and one Stress, and are a year older.</p>
      - _id: relicHuntsmansHo
        name: Huntsman's Horn
        icon: mighty-horn
        system:
          identifier: huntsmans-horn
          price: 135
          uses: { value: 3, max: 3 }
          effects:
            hounds: { type: wound, amount: 3 }
            baying: { type: harm, who: self, harm: stress, amount: 2 }
          description: >-
            <p>Yellow ivory, carved with hounds that all face the mouthpiece.</p>
            <p><strong>Power.</strong> Blow it, and hounds that nobody sees pull down the target, which takes three
            Wounds.</p>
            <p><strong>Cost.</strong> You gain two Stress. It has three calls, and on the night after the third they
            come for you.</p>
      - _id: relicMastersThim
        name: Master's Thimble
        icon: fingernail
        system:
          identifier: masters-thimble
          price: 60
          pocket: true
          effects:
            drills: { type: edge, move: practice, label: Driven by the thimble }
          description: >-
            <p>Brass, and a perfect fit. It twitches when you do something badly.</p>
            <p><strong>Power.</strong> It guides your hand, and gives a second die to Practice, as often as you
            like.</p>
            <p><strong>Cost.</strong> It does not know when to stop. After each such Practice, [[/harm fatigue]].</p>
