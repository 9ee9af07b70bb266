defaults:
  type: gear

folders:
  - _id: folderTrinkets00
    name: Trinkets
    defaults: { system: { category: trinket } }
    entries:
      - _id: gearStuffedAnima
        name: Stuffed Animal
        icon: rabbit
        system:
          identifier: stuffed-animal
          price: 1
          description: >-
            <p>One ear, no eyes, and a smell of a house that is no longer standing.</p>
      - _id: gearPersonalMani
        name: Personal Manifesto
        icon: scroll-quill
        system:
          identifier: personal-manifesto
          price: 1
          description: >-
            <p>Everything that is wrong with the world, in order. You keep having to add pages.</p>
      - _id: gearBelovedHat00
        name: Beloved Hat
        icon: pilgrim-hat
        system:
          identifier: beloved-hat
          price: 2
          description: >-
            <p>It has been rained on, bled on and twice gone back for.</p>
      - _id: gearSmallAnimalC
        name: Small Animal Carving
        icon: chess-knight
        system:
          identifier: small-animal-carving
          price: 2
          pocket: true
          description: >-
            <p>Worn so smooth by your thumb that only you know what it used to be.</p>
      - _id: gearDeckOfTarotC
        name: Deck of Tarot Cards
        icon: card-random
        system:
          identifier: deck-of-tarot-cards
          price: 4
          pocket: true
          description: >-
            <p>Soft at the corners and one card short. You burned that one, after it came up nine times running.</p>
      - _id: gearTatteredBann
        name: Tattered Banner
        icon: tattered-banner
        system:
          identifier: tattered-banner
          price: 2
          description: >-
            <p>Four hundred marched behind it. It is lighter than it was, and so is the company.</p>
      - _id: gearChildsDrawin
        name: Child's Drawing
        icon: folded-paper
        system:
          identifier: childs-drawing
          price: 1
          pocket: true
          description: >-
            <p>A house, a sun and three people, in charcoal. You never asked about the tall one at the window.</p>
      - _id: gearMedalOfHonor
        name: Medal of Honor
        icon: ribbon-medal
        system:
          identifier: medal-of-honor
          price: 10
          pocket: true
          description: >-
            <p>Cheap bronze, given for a day that you have tried hard to forget.</p>
      - _id: gearMusicalInstr
        name: Musical Instrument
        icon: lyre
        system:
          identifier: musical-instrument
          price: 12
          description: >-
            <p>Cracked, glued and nearly in tune. It makes a fire feel larger than it is.</p>
      - _id: gearBookOfPoetry
        name: Book of Poetry
        icon: book-cover
        system:
          identifier: book-of-poetry
          price: 8
          description: >-
            <p>Swollen with damp. Someone else underlined the parts about leaving.</p>

  - _id: folderBackground
    name: Background Gear
    entries:
      - _id: gearSpellbook000
        name: Spellbook
        icon: spell-book
        system:
          identifier: spellbook
          price: 60
          category: book
          pages: 10
          description: >-
            <p>Room for ten Spells, between covers that are always a little warm. Carry it, and you can Practice to
            memorize any Spell written inside.</p>
      - _id: gearRation000000
        name: Ration
        icon: bread
        system:
          identifier: ration
          price: 2
          category: ration
          description: >-
            <p>Hard bread, harder cheese and something salted: food for one day. Eat it at a Night's Rest, or in a
            Moment's Rest to remove one Fatigue or one Stress.</p>
      - _id: gearHolySymbol00
        name: Holy Symbol
        icon: holy-symbol
        system:
          identifier: holy-symbol
          price: 10
          pocket: true
          description: >-
            <p>The sign of your god, on a greasy cord. It has never answered, but some things do not like to look at
            it.</p>
      - _id: gearChainmail000
        name: Chainmail
        type: armor
        icon: chain-mail
        system:
          identifier: chainmail
          price: 60
          kind: suit
          heavy: true
          description: >-
            <p>A long shirt of iron rings, patched where its last owner was opened. It is heavy and takes two slots.
            While you wear it, each can also hold a Fatigue or Wound, and a Wound placed there becomes Fatigue.</p>
      - _id: gearSnareTrap000
        name: Snare Trap
        icon: wolf-trap
        system:
          identifier: snare-trap
          price: 4
          description: >-
            <p>Wire, a stake and a hair trigger. It was made for hares and is not particular.</p>
      - _id: gearTinCup000000
        name: Tin Cup
        icon: coffee-mug
        system:
          identifier: tin-cup
          price: 1
          coins: 0
          description: >-
            <p>Dented by many boots. It holds soup, rain or coins, and rattles best when nearly empty.</p>
      - _id: gearStolenJewelr
        name: Stolen Jewelry
        icon: gem-necklace
        system:
          identifier: stolen-jewelry
          price: 40
          pocket: true
          description: >-
            <p>Worth a year's bread, in any town where nobody recognizes it.</p>
      - _id: gearSingleSpellS
        name: Single-Spell Scroll
        icon: tied-scroll
        system:
          identifier: single-spell-scroll
          price: 25
          category: book
          pages: 1
          pocket: true
          description: >-
            <p>One Spell, copied in a hurry. Carry it, and you can Practice to memorize that Spell; doing so does not
            use it up.</p>

  - _id: folderWeapons000
    name: Common Weapons (House)
    defaults: { type: weapon, system: { house: true, starting: true } }
    entries:
      - _id: gearArmingSword0
        name: Arming Sword
        icon: broadsword
        system:
          identifier: arming-sword
          price: 20
          family: Swords
          description: >-
            <p>Notched, reground and on its third owner. It has no other use, and everyone who sees it knows that.</p>
      - _id: gearWoodcuttersA
        name: Woodcutter's Axe
        icon: wood-axe
        system:
          identifier: woodcutters-axe
          price: 8
          family: Axes
          description: >-
            <p>Made for timber, which holds still and does not plead.</p>
      - _id: gearMace00000000
        name: Mace
        icon: flanged-mace
        system:
          identifier: mace
          price: 12
          family: Maces
          description: >-
            <p>A fist of iron on a stick. Armor only changes the sound.</p>
      - _id: gearBoarSpear000
        name: Boar Spear
        icon: barbed-spear
        system:
          identifier: boar-spear
          price: 8
          family: Spears
          description: >-
            <p>The crossbar is there to stop what you have stuck from climbing the shaft to reach you.</p>
      - _id: gearCudgel000000
        name: Cudgel
        icon: wood-club
        system:
          identifier: cudgel
          price: 2
          family: Clubs
          description: >-
            <p>Blackthorn, hardened in a chimney. No law forbids it and no skull ignores it.</p>
      - _id: gearQuarterstaff
        name: Quarterstaff
        icon: bo
        system:
          identifier: quarterstaff
          price: 2
          family: Staves
          description: >-
            <p>Six feet of ash, for sounding bogs, testing floors and keeping strangers at a civil distance.</p>
      - _id: gearFlail0000000
        name: Flail
        icon: flail
        system:
          identifier: flail
          price: 12
          family: Flails
          description: >-
            <p>A thresher's tool, shod with iron in the year that there was nothing to thresh.</p>
      - _id: gearDirk00000000
        name: Dirk
        icon: plain-dagger
        system:
          identifier: dirk
          price: 6
          family: Daggers
          description: >-
            <p>As long as a forearm, and meant for when you are close enough to smell their breakfast.</p>
      - _id: gearHuntingBow00
        name: Hunting Bow
        icon: bow-arrow
        system:
          identifier: hunting-bow
          price: 14
          family: Bows
          description: >-
            <p>Yew and gut, with a quiver of arrows that you have pulled out and used again.</p>
      - _id: gearCrossbow0000
        name: Crossbow
        icon: crossbow
        system:
          identifier: crossbow
          price: 24
          family: Crossbows
          description: >-
            <p>Slow to wind and quick to learn. It lets a plowhand kill a knight, and knights hang people for owning
            one.</p>

  - _id: folderArmor00000
    name: Armor (House)
    defaults: { type: armor, system: { house: true } }
    entries:
      - _id: gearLeatherArmor
        name: Leather Armor
        icon: leather-armor
        system:
          identifier: leather-armor
          price: 20
          kind: suit
          description: >-
            <p>Boiled hide, stiff with old sweat. While you wear it, its slot can also hold a Fatigue or Wound, and a
            Wound placed there becomes Fatigue.</p>
      - _id: gearDentedPlate0
        name: Dented Plate
        icon: breastplate
        system:
          identifier: dented-plate
          price: 90
          kind: suit
          heavy: true
          description: >-
            <p>Pieced together from the dead of both sides. It is heavy and takes two slots. While you wear it, each can
            also hold a Fatigue or Wound, and a Wound placed there becomes Fatigue.</p>
      - _id: gearShield000000
        name: Shield
        icon: round-shield
        system:
          identifier: shield
          price: 10
          kind: shield
          description: >-
            <p>Limewood and rawhide, with a dead lord's colors scraped off. Its slot can also hold a Fatigue or Wound,
            and a Wound placed there becomes Fatigue.</p>

  - _id: folderSundries00
    name: Sundries (House)
    defaults: { system: { house: true } }
    entries:
      - _id: gearTorch0000000
        name: Torch
        icon: torch
        system:
          identifier: torch
          price: 1
          light: { kind: flame, bright: 20, dim: 40 }
          description: >-
            <p>Rags and pitch: an hour of light, by which everything down there can see you too.</p>
      - _id: gearLantern00000
        name: Lantern
        icon: old-lantern
        system:
          identifier: lantern
          price: 8
          light: { kind: lantern, bright: 30, dim: 60 }
          description: >-
            <p>Horn panes, a shutter and a night's worth of fish oil.</p>
      - _id: gearRope00000000
        name: Rope
        icon: rope-coil
        system:
          identifier: rope
          price: 3
          description: >-
            <p>Fifty feet of tarred hemp. The hangman sells it cheaply, once used.</p>
      - _id: gearCrowbar00000
        name: Crowbar
        icon: crowbar
        system:
          identifier: crowbar
          price: 5
          description: >-
            <p>For doors, chests and the lids that somebody nailed down with great care.</p>
      - _id: gearSpade0000000
        name: Spade
        icon: spade
        system:
          identifier: spade
          price: 4
          description: >-
            <p>You will set out with more friends than you bring home.</p>
      - _id: gearBandages0000
        name: Bandages
        icon: bandage-roll
        system:
          identifier: bandages
          price: 2
          description: >-
            <p>Boiled linen, gut and a bent needle: the supplies that it takes to Tend Wounds.</p>
      - _id: gearTinderbox000
        name: Tinderbox
        icon: flint-spark
        system:
          identifier: tinderbox
          price: 2
          pocket: true
          description: >-
            <p>Flint, steel and charred cloth. Keep it drier than you keep yourself.</p>
      - _id: gearPurse0000000
        name: Purse
        icon: shiny-purse
        system:
          identifier: purse
          price: 1
          pocket: true
          coins: 0
          description: >-
            <p>Soft leather on a short string. It is never as heavy as you remember.</p>

  - _id: folderRoadCamp00
    name: Road and Camp (House)
    defaults: { system: { house: true } }
    entries:
      - _id: gearBlanket00000
        name: Blanket
        icon: blanket
        system:
          identifier: blanket
          price: 3
          description: >-
            <p>Gray wool, with room for two who are on good terms. It will do for a stretcher, and then for a
            shroud.</p>
      - _id: gearTent00000000
        name: Tent
        icon: camping-tent
        system:
          identifier: tent
          price: 14
          description: >-
            <p>Sleeps four out of the rain. From inside, you can hear everything and see nothing.</p>
      - _id: gearWaterskin000
        name: Waterskin
        icon: waterskin
        system:
          identifier: waterskin
          price: 2
          description: >-
            <p>Two days' water, for country where you should not trust the wells.</p>
      - _id: gearCookingPot00
        name: Cooking Pot
        icon: camp-cooking-pot
        system:
          identifier: cooking-pot
          price: 4
          description: >-
            <p>Boils water, bandages and, in a bad month, boots.</p>
      - _id: gearFishingLine0
        name: Fishing Line
        icon: fishing-hook
        system:
          identifier: fishing-line
          price: 1
          pocket: true
          description: >-
            <p>Thirty feet of horsehair and three hooks. Strung across a path with a bell, it keeps watch.</p>
      - _id: gearTallowCandle
        name: Tallow Candle
        icon: candle-flame
        system:
          identifier: tallow-candle
          price: 1
          pocket: true
          light: { kind: flame, bright: 5, dim: 15 }
          description: >-
            <p>Two hours of smoky light. It leans toward a draft, and shrinks in bad air.</p>
      - _id: gearLampOil00000
        name: Lamp Oil
        icon: covered-jar
        system:
          identifier: lamp-oil
          price: 2
          uses: { value: 1, max: 1 }
          description: >-
            <p>A night's worth for a lantern, or one stair made too slick to climb.</p>
      - _id: gearPilgrimsBadg
        name: Pilgrim's Badge
        icon: scallop
        system:
          identifier: pilgrims-badge
          price: 3
          pocket: true
          description: >-
            <p>A pewter shell. Most abbeys owe its wearer one night on straw, and will ask where you are bound.</p>

  - _id: folderTools00000
    name: Tools (House)
    defaults: { system: { house: true } }
    entries:
      - _id: gearLockpicks000
        name: Lockpicks
        icon: lock-picking
        system:
          identifier: lockpicks
          price: 15
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            picks: { type: edge, move: any, label: Picking a lock }
          description: >-
            <p>Three slender picks, each of which will snap in its turn. Being found with them costs a thumb.</p>
      - _id: gearGrapplingHoo
        name: Grappling Hook
        icon: grapple
        system:
          identifier: grappling-hook
          price: 6
          description: >-
            <p>Three iron claws. Wrap them in rag, unless you want the whole castle to know.</p>
      - _id: gearHammerAndNai
        name: Hammer and Nails
        icon: hammer-nails
        system:
          identifier: hammer-and-nails
          price: 4
          uses: { value: 3, max: 3 }
          description: >-
            <p>Enough to board up three doors, from whichever side seems wiser.</p>
      - _id: gearChainAndPadl
        name: Chain and Padlock
        icon: crossed-chains
        system:
          identifier: chain-and-padlock
          price: 12
          description: >-
            <p>Ten feet of cold iron and one key, for a gate, a prisoner or a friend at the full moon.</p>
      - _id: gearChalk0000000
        name: Chalk
        icon: stone-block
        system:
          identifier: chalk
          price: 1
          pocket: true
          description: >-
            <p>For marking the way out. Count your marks on the way back, in case there are more.</p>
      - _id: gearSteelMirror0
        name: Steel Mirror
        icon: mirror-mirror
        system:
          identifier: steel-mirror
          price: 8
          pocket: true
          description: >-
            <p>Shows what is around a corner, whether a sleeper breathes, and which guest is not there.</p>
      - _id: gearPenAndInk000
        name: Pen and Ink
        icon: quill
        system:
          identifier: pen-and-ink
          price: 5
          pocket: true
          description: >-
            <p>With a few scraped sheets. People who cannot read will obey almost anything that is written down.</p>
      - _id: gearCaltrops0000
        name: Caltrops
        icon: caltrops
        system:
          identifier: caltrops
          price: 4
          uses: { value: 1, max: 1 }
          description: >-
            <p>One bagful covers a doorway. Whatever has feet must slow to a shuffle or go around.</p>
      - _id: gearHandbell0000
        name: Handbell
        icon: carillon
        system:
          identifier: handbell
          price: 3
          description: >-
            <p>Lepers carry them. Ring it as you walk, and nobody will come near enough to see your face.</p>

  - _id: folderRemedies00
    name: Remedies and Wards (House)
    defaults: { system: { house: true } }
    entries:
      - _id: gearBrandy000000
        name: Brandy
        icon: brandy-bottle
        system:
          identifier: brandy
          price: 6
          uses: { value: 2, max: 2 }
          effects:
            warms: { type: relieve, who: self, harm: stress }
            slows: { type: harm, who: self, harm: fatigue }
          description: >-
            <p>Two stiff drinks. Each removes one Stress and gives one Fatigue.</p>
      - _id: gearWakeroot0000
        name: Wakeroot
        icon: plant-roots
        system:
          identifier: wakeroot
          price: 5
          pocket: true
          uses: { value: 2, max: 2 }
          effects:
            wakes: { type: relieve, who: self, harm: fatigue }
            frays: { type: harm, who: self, harm: stress }
          description: >-
            <p>Two bitter mouthfuls, as sentries chew it. Each removes one Fatigue and gives one Stress.</p>
      - _id: gearHoneySalve00
        name: Honey Salve
        icon: honey-jar
        system:
          identifier: honey-salve
          price: 8
          pocket: true
          uses: { value: 3, max: 3 }
          effects:
            soothes: { type: edge, move: tendWounds, label: Dressed with honey }
          description: >-
            <p>Three dressings, each good for a second die when you Tend Wounds. It draws flies and bears.</p>
      - _id: gearKnucklebones
        name: Knucklebones
        icon: rolling-dices
        system:
          identifier: knucklebones
          price: 2
          pocket: true
          uses: { value: 2, max: 2 }
          effects:
            game: { type: edge, move: liftSpirits, label: A game of bones }
          description: >-
            <p>Five, from a sheep. They give a second die to Lift Spirits for two evenings, by which time everyone knows
            how you cheat.</p>
      - _id: gearBagOfSalt000
        name: Bag of Salt
        icon: powder-bag
        system:
          identifier: bag-of-salt
          price: 4
          uses: { value: 3, max: 3 }
          description: >-
            <p>Three handfuls. It keeps meat from turning, and some other things from returning.</p>
      - _id: gearHolyWater000
        name: Holy Water
        icon: holy-water
        system:
          identifier: holy-water
          price: 12
          pocket: true
          uses: { value: 1, max: 1 }
          effects:
            scalds: { type: wound }
          description: >-
            <p>One splash wounds anything that is dead and has not lain down. On the living it is only wet.</p>
      - _id: gearFirePot00000
        name: Fire Pot
        icon: fire-bottle
        system:
          identifier: fire-pot
          price: 10
          uses: { value: 1, max: 1 }
          effects:
            burns: { type: wound }
          description: >-
            <p>Pitch and sulfur in a clay jar. Light the rag and throw it to wound one foe, and whatever is behind it
            burns too.</p>
      - _id: gearBeakedMask00
        name: Beaked Mask
        icon: bird-mask
        system:
          identifier: beaked-mask
          price: 10
          uses: { value: 3, max: 3 }
          effects:
            herbs: { type: edge, move: any, label: Against foul air }
          description: >-
            <p>Stuffed with rue and cloves that last through three bad places. Doors close as you come up the
            street.</p>

  - _id: folderValuables0
    name: Pelts and Valuables (House)
    defaults: { system: { house: true } }
    entries:
      - _id: gearPelt00000000
        name: Pelt
        icon: animal-hide
        system:
          identifier: pelt
          price: 5
          description: >-
            <p>Stiff and not quite clean. Any tanner will buy it, and it is warm until then.</p>
      - _id: gearSilverSpoon0
        name: Silver Spoon
        icon: spoon
        system:
          identifier: silver-spoon
          price: 8
          pocket: true
          description: >-
            <p>The last thing that a family sells. A smith can make an arrowhead of it.</p>
      - _id: gearGoldTooth000
        name: Gold Tooth
        icon: tooth
        system:
          identifier: gold-tooth
          price: 10
          pocket: true
          description: >-
            <p>Good in any town, from a seller who is not asked to smile.</p>
      - _id: gearWeddingRing0
        name: Wedding Ring
        icon: ring
        system:
          identifier: wedding-ring
          price: 15
          pocket: true
          description: >-
            <p>There are two names inside it, and one of them may still be waiting for news.</p>
      - _id: gearRiverPearl00
        name: River Pearl
        icon: oyster-pearl
        system:
          identifier: river-pearl
          price: 25
          pocket: true
          description: >-
            <p>Gray, lopsided and as cold as the place that it came from.</p>
      - _id: gearAltarCup0000
        name: Altar Cup
        icon: jeweled-chalice
        system:
          identifier: altar-cup
          price: 50
          description: >-
            <p>Gilt, with a parish's name on the foot. A fence pays in coins, and the parish in lasting favors.</p>
