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
          pocket: true
          coins: 0
          description: >-
            <p>Soft leather on a short string. It is never as heavy as you remember.</p>
