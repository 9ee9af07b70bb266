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

folders:
  - _id: folderFoesRoad00
    name: On the Road
    entries:
      - _id: foeStarvingDeser
        name: Starving Deserter
        icon: swordman
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDirk00000000
          - _id: lootUnsentLetter
            name: Unsent Letter
            type: gear
            icon: envelope
            system:
              identifier: unsent-letter
              house: true
              pocket: true
              description: >-
                <p>To his mother, in a chaplain's writing. It says that he died bravely, and is dated next week.</p>
        system:
          wounds: { max: 1 }
          money: 1
          threats:
            - { name: Rushes in screaming }
            - { name: Snatches your pack, stat: agility }
          notes: >-
            <p>A boy in a dead man's coat, with the badge cut off and the belt on its last hole.</p>
            <p><strong>Fights.</strong> Rushes in screaming, from behind if he can. He runs as soon as he sees his own
            blood.</p>
            <p><strong>Wants.</strong> Your food, and never to be taken back.</p>
            <p><strong>Weight.</strong> Light, in a group of 3.</p>
      - _id: foeGallowsHound0
        name: Gallows Hound
        icon: hound
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPelt00000000
        system:
          wounds: { max: 1 }
          threats:
            - { name: Goes for the hamstrings }
            - { name: Runs you down, stat: might }
          notes: >-
            <p>A long gray dog, fat from what drops under the gibbet. There are always more behind it.</p>
            <p><strong>Fights.</strong> One barks in front while the others go for the hamstrings. Fire holds them
            off.</p>
            <p><strong>Wants.</strong> Whoever is slowest.</p>
            <p><strong>Weight.</strong> Light, in a group of 4.</p>
      - _id: foeCorpsePicker0
        name: Corpse Picker
        icon: vulture
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGoldTooth000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBlanket00000
        system:
          wounds: { max: 1 }
          money: 4
          threats:
            - { name: Jabs with a boning knife }
            - { name: Cuts your straps and runs, stat: agility }
          notes: >-
            <p>Bent double, in six coats, with pliers on a string around her neck.</p>
            <p><strong>Fights.</strong> Follows a day behind anyone who looks doomed. She closes in with her sisters
            once somebody is limping.</p>
            <p><strong>Wants.</strong> Your teeth, when you have finished with them. She will pay now, and tell you what
            is ahead.</p>
            <p><strong>Weight.</strong> Light, in a group of 5.</p>
      - _id: foePressGanger00
        name: Press-Ganger
        icon: drum
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCudgel000000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChainAndPadl
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBrandy000000
        system:
          wounds: { max: 2 }
          money: 6
          threats:
            - { name: Lays you out with a cosh }
            - { name: Gets the irons on one wrist, stat: might }
            - { name: Stands you a drink with a coin in it, stat: intellect }
          notes: >-
            <p>A friendly man with a drum, a ribbon in his hat and a list that is four names short.</p>
            <p><strong>Fights.</strong> Three hold one down while the rest keep your friends off. He wants you able to
            march, and stops short of killing.</p>
            <p><strong>Wants.</strong> Four bodies by Sunday, or he goes to the front himself. They need not be
            yours.</p>
            <p><strong>Weight.</strong> Hard, in a group of 5.</p>
      - _id: foeLandlessKnigh
        name: Landless Knight
        icon: mounted-knight
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDentedPlate0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearArmingSword0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCowardsSpur
        system:
          wounds: { max: 4 }
          money: 3
          threats:
            - { name: Rides you down with the lance }
            - { name: Shoulders you aside with the horse, stat: might }
            - { name: Calls you out by yourself, stat: spirit }
          notes: >-
            <p>The horse is better fed than he is. He has pawned everything that does not show.</p>
            <p><strong>Fights.</strong> Charges on open ground, and is helpless in a wood or a ditch. Unhorsed, he
            yields and expects dinner.</p>
            <p><strong>Wants.</strong> A ransom, or a cause. He would follow anyone who called him Sir and meant it.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeLateCoachman0
        name: Late Coachman
        icon: old-wagon
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCoronersPen
          - _id: lootWaybill00000
            name: Waybill
            type: gear
            icon: scroll-unfurled
            system:
              identifier: waybill
              house: true
              price: 20
              pocket: true
              description: >-
                <p>Nine names, with a place and a night for each. Six are still to come, and you know one of them.</p>
        system:
          wounds: { max: 10 }
          money: 30
          threats:
            - { name: Drives straight through you }
            - { name: Takes you round the neck with the whip, stat: agility }
            - { name: Reads your name from the waybill, stat: spirit }
          notes: >-
            <p>A black coach with no lamps, and a driver whose hat rests on his collar.</p>
            <p><strong>Fights.</strong> Makes one pass, turns where there is no room to, and comes again. He cannot
            leave the road or pass a closed gate.</p>
            <p><strong>Wants.</strong> The passenger that he was sent for, who has been dodging him for thirty years.
            Failing that, a full coach.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>
      - _id: foeTollTroll0000
        name: Toll Troll
        icon: troll
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWeddingRing0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPurse0000000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicPeddlersLas
        system:
          wounds: { max: 6 }
          money: 85
          threats:
            - { name: Throws a cart }
            - { name: Picks you up, stat: might }
            - { name: Bids you choose who pays, stat: spirit }
          notes: >-
            <p>A heap of moss and knuckles, wearing the purses of forty years as a necklace.</p>
            <p><strong>Fights.</strong> Throws carts, then horses, then you. It will not go out of sight of its
            bridge.</p>
            <p><strong>Wants.</strong> One from every party that crosses. It lets you choose who.</p>
            <p><strong>Weight.</strong> Light, alone.</p>

  - _id: folderFoesFields
    name: In Villages and Fields
    entries:
      - _id: foeFrightenedNei
        name: Frightened Neighbor
        icon: pitchfork
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTorch0000000
        system:
          wounds: { max: 1 }
          money: 1
          threats:
            - { name: Stabs with a hayfork }
            - { name: Throws a stone from the back, stat: agility }
            - { name: Shouts what they will do to you, stat: spirit }
          notes: >-
            <p>Yesterday he sold you eggs. Tonight he has a sack on his head, with eyeholes.</p>
            <p><strong>Fights.</strong> Is brave only in the crowd. Call one by name, to his face, and he goes home.</p>
            <p><strong>Wants.</strong> It to be a stranger's fault, since otherwise it is his brother's.</p>
            <p><strong>Weight.</strong> Hard, in a group of 12.</p>
      - _id: foeFlagellant000
        name: Flagellant
        icon: whip
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearFlail0000000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPilgrimsBadg
        system:
          wounds: { max: 2 }
          threats:
            - { name: Swings the hooked scourge }
            - { name: Names you the guilty one, stat: spirit }
          notes: >-
            <p>Barefoot and hooded, with a back like a plowed field.</p>
            <p><strong>Fights.</strong> Swings a hooked scourge and never guards. Pain only proves the point.</p>
            <p><strong>Wants.</strong> The plague to end, and someone to be guilty of it.</p>
            <p><strong>Weight.</strong> Hard, in a group of 5.</p>
      - _id: foeUnburied00000
        name: Unburied
        icon: shambling-zombie
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSilverSpoon0
        system:
          wounds: { max: 2 }
          money: 2
          threats:
            - { name: Claws with black nails }
            - { name: Takes hold and does not let go, stat: might }
          notes: >-
            <p>Somebody's neighbor, weeks dead, still dressed for the day that it happened.</p>
            <p><strong>Fights.</strong> Takes hold and does not let go. It is slow, but it walks all night while you
            sleep.</p>
            <p><strong>Wants.</strong> A grave with its name on it. Dig one, and it will climb in.</p>
            <p><strong>Weight.</strong> Light, in a group of 3.</p>
      - _id: foeChangeling000
        name: Changeling
        icon: baby-face
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicNursemaidsR
        system:
          wounds: { max: 2 }
          threats:
            - { name: Bites with a second row of teeth }
            - { name: "Screams for its mother, who comes", stat: spirit }
            - { name: Asks a riddle that ties your feet, stat: intellect }
          notes: >-
            <p>A large, quiet baby that follows the conversation.</p>
            <p><strong>Fights.</strong> Gets the family to do its fighting. Show it something absurd, and it cannot help
            remarking on it in an old man's voice.</p>
            <p><strong>Wants.</strong> Not to be sent back. It knows where the real child is, and that the real child is
            happy.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeChurchyardSow
        name: Churchyard Sow
        icon: boar
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWeddingRing0
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGoldTooth000
            system: { quantity: 2 }
        system:
          wounds: { max: 5 }
          threats:
            - { name: Opens your thigh with a tusk }
            - { name: Pins you against the wall, stat: might }
            - { name: Speaks in a voice that you buried, stat: spirit }
          notes: >-
            <p>She got in among the shallow graves last winter, and has picked up a few words.</p>
            <p><strong>Fights.</strong> Charges down lanes too narrow for dodging. She is slow to turn, and stops for
            anything that is thrown to eat.</p>
            <p><strong>Wants.</strong> The priest, who is the only one of the old families that she has not tasted.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeHarvestEffigy
        name: Harvest Effigy
        icon: scarecrow
        items:
          - _id: lootHarvestBarga
            name: Harvest Bargain
            type: gear
            icon: grain-bundle
            system:
              identifier: harvest-bargain
              house: true
              price: 5
              pocket: true
              description: >-
                <p>A strip of hide from inside its chest, with the marks of every householder in the parish. One is
                fresh.</p>
        system:
          wounds: { max: 3 }
          threats:
            - { name: Reaps at knee height }
            - { name: Is nearer when you look back, stat: spirit }
          notes: >-
            <p>Sacking and straw on a frame that is not all wood. It is one field nearer each morning.</p>
            <p><strong>Fights.</strong> Stands still while watched, then reaps at knee height. Points pass through it,
            but it burns well.</p>
            <p><strong>Wants.</strong> The tenth sheaf or the tenth child, as was agreed.</p>
            <p><strong>Weight.</strong> Hard, in a group of 3.</p>
      - _id: foeWitchfinder00
        name: Witchfinder
        icon: pyre
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicPyreCoal000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPenAndInk000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDirk00000000
        system:
          wounds: { max: 4 }
          money: 45
          threats:
            - { name: Runs you through with the long pin }
            - { name: Twists your answer into a confession, stat: intellect }
            - { name: Turns the crowd on you, stat: spirit }
          notes: >-
            <p>Neat, tired and paid by the head. The point of his testing pin slides back into the handle.</p>
            <p><strong>Fights.</strong> Never without a crowd, if he can help it. He accuses whoever carries a book, and
            offers the rest a pardon for agreeing.</p>
            <p><strong>Wants.</strong> To meet one real witch, so that the other sixty will have been worth it.</p>
            <p><strong>Weight.</strong> Light, alone.</p>

  - _id: folderFoesTown00
    name: In Town
    entries:
      - _id: foeDancingSick00
        name: Dancing Sick
        icon: wooden-clogs
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearKnucklebones
        system:
          wounds: { max: 1 }
          money: 2
          threats:
            - { name: Flails with broken hands }
            - { name: Pulls you into the ring, stat: might }
            - { name: Gets the tune into your head, stat: spirit }
          notes: >-
            <p>She has been dancing since Tuesday. Her shoes are full, and her eyes are asking for help.</p>
            <p><strong>Fights.</strong> Means no harm, and cannot let go. A louder, slower tune leads the whole ring
            wherever it is played.</p>
            <p><strong>Wants.</strong> To stop. The fiddler who started it is in the town jail, still playing.</p>
            <p><strong>Weight.</strong> Light, in a group of 8.</p>
      - _id: foePlagueWarden0
        name: Plague Warden
        icon: plague-doctor-profile
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBeakedMask00
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHammerAndNai
        system:
          wounds: { max: 2 }
          money: 5
          threats:
            - { name: Hooks you with the pole }
            - { name: Throws quicklime, stat: agility }
          notes: >-
            <p>Waxed coat, beaked mask, and a bucket of red paint for doors.</p>
            <p><strong>Fights.</strong> Keeps you at the end of a hooked pole, throws quicklime and whistles for
            help.</p>
            <p><strong>Wants.</strong> Nobody to leave. Under the mask, the first sores have come up.</p>
            <p><strong>Weight.</strong> Light, in a group of 3.</p>
      - _id: foeResurrectionM
        name: Resurrection Man
        icon: dig-hole
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSpade0000000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLantern00000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCrowbar00000
        system:
          wounds: { max: 2 }
          money: 12
          threats:
            - { name: Swings the edge of the spade }
            - { name: Drops a sack over your head, stat: agility }
          notes: >-
            <p>Smells of clay and peppermint, and looks at you as a tailor would.</p>
            <p><strong>Fights.</strong> Works in pairs, from behind, and takes care not to mark the goods.</p>
            <p><strong>Wants.</strong> Something fresher than the graveyard can supply. The college has asked for one
            with your build.</p>
            <p><strong>Weight.</strong> Light, in a group of 2.</p>
      - _id: foeTallowMan0000
        name: Tallow Man
        icon: candles
        items:
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTallowCandle
            system: { quantity: 4 }
          - _id: lootChandlersRec
            name: Chandler's Receipt
            type: gear
            icon: stabbed-note
            system:
              identifier: chandlers-receipt
              house: true
              price: 10
              pocket: true
              description: >-
                <p>For twelve footmen, delivered to the best houses in town. It lists what each was rendered from.</p>
        system:
          wounds: { max: 3 }
          threats:
            - { name: Strikes with a scalding fist }
            - { name: Seals your mouth with wax, stat: might }
            - { name: Softens into your likeness, stat: intellect }
          notes: >-
            <p>A footman with a shiny face and a wick in the parting of his hair.</p>
            <p><strong>Fights.</strong> Pours under doors and sets again behind you. Snuff the wick, and he stands still
            until someone lights it.</p>
            <p><strong>Wants.</strong> More fat. He is an inch shorter every evening, and the chandler has died.</p>
            <p><strong>Weight.</strong> Hard, in a group of 4.</p>
      - _id: foeRatKing000000
        name: Rat King
        icon: seated-mouse
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicThiefsHand0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSilverSpoon0
        system:
          wounds: { max: 5 }
          money: 22
          threats:
            - { name: Boils up your legs }
            - { name: Gnaws through the floor beneath you, stat: agility }
            - { name: Recites what it heard in your room, stat: spirit }
          notes: >-
            <p>Forty rats, knotted at the tail, who speak in turn, a word each.</p>
            <p><strong>Fights.</strong> Sends its subjects first, and is carried off if that goes badly. Cut the knot,
            and they are only rats.</p>
            <p><strong>Wants.</strong> A seat on the town council. It knows something about every member.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeGutterSaint00
        name: Gutter Saint
        icon: gargoyle
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearAltarCup0000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolyWater000
        system:
          wounds: { max: 6 }
          threats:
            - { name: Drops on you from the eaves }
            - { name: Carries you up to the roof, stat: might }
            - { name: Spouts a century of rainwater, stat: agility }
          notes: >-
            <p>A stone waterspout that has overheard every sermon for two hundred years, and taken them literally.</p>
            <p><strong>Fights.</strong> Falls on one sinner, then climbs slowly back for another try. It cannot see
            anyone who is under a roof.</p>
            <p><strong>Wants.</strong> To be told which sins are the small ones. Last week it killed a man for wearing
            two kinds of cloth.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeBailiffOfTheD
        name: Bailiff of the Dead
        icon: scales
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHourglassOf
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPenAndInk000
        system:
          wounds: { max: 11 }
          money: 60
          threats:
            - { name: Takes payment out of your flesh }
            - { name: Distrains what is in your hand, stat: might }
            - { name: Proves that you owe it, stat: intellect }
          notes: >-
            <p>A gray clerk with a ledger chained to his breastbone. He collects what was promised at deathbeds.</p>
            <p><strong>Fights.</strong> Serves notice, waits one day, then walks through whatever is in the way. He must
            stop to hear any objection made in writing.</p>
            <p><strong>Wants.</strong> The account closed. Somebody here swore to look after a dying friend's child.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>

  - _id: folderFoesForest
    name: In the Forest
    entries:
      - _id: foeFamineWolf000
        name: Famine Wolf
        icon: wolf-howl
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPelt00000000
        system:
          wounds: { max: 2 }
          threats:
            - { name: Drags you down by the arm }
            - { name: Cuts you off from the rest, stat: agility }
            - { name: Keeps you from sleeping, stat: spirit }
          notes: >-
            <p>All ribs and patience. It learned to follow armies, and the armies have gone home.</p>
            <p><strong>Fights.</strong> The pack circles for two nights and attacks on the third. Kill the gray one that
            leads, and the rest fall to quarreling.</p>
            <p><strong>Wants.</strong> The mule. It would honestly settle for the mule.</p>
            <p><strong>Weight.</strong> Hard, in a group of 6.</p>
      - _id: foeCharcoalBurne
        name: Charcoal Burner
        icon: coal-pile
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWoodcuttersA
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearFirePot00000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTinderbox000
        system:
          wounds: { max: 2 }
          money: 7
          threats:
            - { name: Swings a smoking rake }
            - { name: Kicks the mound open at you, stat: agility }
          notes: >-
            <p>Black to the eyes, and hospitable. One of his mounds is shorter than the others, and smells of pork.</p>
            <p><strong>Fights.</strong> Waits until his guests are asleep in the smoke, then backs them onto a mound
            whose crust will not hold.</p>
            <p><strong>Wants.</strong> To keep the fire fed. It spoke to his grandfather, and it has kept the wolves off
            ever since.</p>
            <p><strong>Weight.</strong> Light, in a group of 3.</p>
      - _id: foeHiveHermit000
        name: Hive Hermit
        icon: beehive
        items:
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHoneySalve00
            system: { quantity: 2 }
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicMartyrsShir
        system:
          wounds: { max: 3 }
          threats:
            - { name: Opens his robe and lets them out }
            - { name: Fills your ears with humming, stat: intellect }
          notes: >-
            <p>A holy man who sat so still that the bees moved in. Honey runs from his sleeves.</p>
            <p><strong>Fights.</strong> Does not stir, and the swarm does the rest. Smoke puts all of him to sleep.</p>
            <p><strong>Wants.</strong> A younger hermit. The colony is ready to divide.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeLoomWidow0000
        name: Loom Widow
        icon: hanging-spider
        items:
          - _id: lootSilkPicture0
            name: Silk Picture
            type: gear
            icon: rolled-cloth
            system:
              identifier: silk-picture
              house: true
              price: 30
              description: >-
                <p>A cottage door, life size, with a fire beyond it. At ten paces it would fool anyone.</p>
        system:
          wounds: { max: 4 }
          threats:
            - { name: Bites from above }
            - { name: Hauls you up by one thread, stat: might }
            - { name: Shows you a tapestry of your home, stat: spirit }
          notes: >-
            <p>A spider as large as a calf, who weaves pictures. They are very good, and people walk right into
            them.</p>
            <p><strong>Fights.</strong> Hangs a lit doorway or an open road between two trees, and waits. Her pictures
            cast no shadows and do not move in the wind.</p>
            <p><strong>Wants.</strong> New subjects. Describe a place that she has never seen, and she lets you go while
            she works.</p>
            <p><strong>Weight.</strong> Hard, in a group of 3.</p>
      - _id: foeTurnskin00000
        name: Turnskin
        icon: werewolf
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPelt00000000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWeddingRing0
          - _id: lootChewedManacl
            name: Chewed Manacle
            type: gear
            icon: handcuffs
            system:
              identifier: chewed-manacle
              house: true
              price: 2
              description: >-
                <p>Well made, and padded with care. Someone has filed the pin nearly through.</p>
        system:
          wounds: { max: 8 }
          threats:
            - { name: Tears at the throat }
            - { name: Throws you against a tree, stat: might }
            - { name: Begs in its own voice, stat: spirit }
          notes: >-
            <p>By day, the forester who warned you to stay indoors. The hair is on the inside then.</p>
            <p><strong>Fights.</strong> Hits the rear of the line and is gone, again and again. Unless silver made them,
            its Wounds close at the next moonrise.</p>
            <p><strong>Wants.</strong> Its clothes, without which it cannot turn back. The forester's wife has hidden
            them.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>
      - _id: foeAssizeOak0000
        name: Assize Oak
        icon: evil-tree
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHeadsmansWh
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRope00000000
            system: { quantity: 3 }
        system:
          wounds: { max: 13 }
          money: 18
          threats:
            - { name: Brings down a bough }
            - { name: Lowers a noose, stat: agility }
            - { name: Finds you guilty, stat: spirit }
          notes: >-
            <p>So many were hanged from it that it has learned the procedure.</p>
            <p><strong>Fights.</strong> Roots close the path, and a jury of crows is sworn. It cannot follow anyone who
            gets thirty paces off, and it dreads an axe less than an appeal.</p>
            <p><strong>Wants.</strong> A case. It will release anyone who brings it somebody worse.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>

  - _id: folderFoesMarsh0
    name: In Marsh and River
    entries:
      - _id: foeLanternChild0
        name: Lantern Child
        icon: spark-spirit
        items:
          - _id: lootFenGlimmer00
            name: Fen Glimmer
            type: gear
            icon: round-potion
            system:
              identifier: fen-glimmer
              house: true
              price: 8
              pocket: true
              description: >-
                <p>A cold spark that will live in a bottle. It drifts toward the nearest firm ground.</p>
        system:
          wounds: { max: 1 }
          threats:
            - { name: Burns with a cold touch }
            - { name: Leads you off the causeway, stat: intellect }
          notes: >-
            <p>A small light, at about the height of a small hand.</p>
            <p><strong>Fights.</strong> Stays just ahead, over deeper and deeper water. Turn your coat inside out, and
            it takes you for someone else.</p>
            <p><strong>Wants.</strong> A name. It died before it was given one, and will guide truly whoever does it
            properly.</p>
            <p><strong>Weight.</strong> Light, in a group of 3.</p>
      - _id: foeWrecker000000
        name: Wrecker
        icon: harpoon-chain
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBoarSpear000
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGrapplingHoo
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLampOil00000
        system:
          wounds: { max: 2 }
          money: 9
          threats:
            - { name: Gaffs you like a fish }
            - { name: Tips the boat, stat: agility }
            - { name: Throws a weighted net, stat: might }
          notes: >-
            <p>A decent fisherman, wearing a drowned bishop's stockings.</p>
            <p><strong>Fights.</strong> Moves the channel markers at dusk, and waits in a punt. The law gives him a
            wreck only if nobody survives it.</p>
            <p><strong>Wants.</strong> One good cargo, so that his children need never do this.</p>
            <p><strong>Weight.</strong> Hard, in a group of 4.</p>
      - _id: foeSunkenChorist
        name: Sunken Chorister
        icon: sing
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolySymbol00
        system:
          wounds: { max: 2 }
          money: 1
          threats:
            - { name: Drags you down by the belt }
            - { name: Sings the note that fills your lungs, stat: might }
            - { name: Leaves a gap for your voice, stat: spirit }
          notes: >-
            <p>Green surplice, open mouth. The church went under in the middle of a hymn.</p>
            <p><strong>Fights.</strong> They rise in two rows on either side of the boat. All of them must stop and bow
            when a bell is rung.</p>
            <p><strong>Wants.</strong> The last verse, which none of them can remember. It is in a book in the dry half
            of the parish.</p>
            <p><strong>Weight.</strong> Hard, in a group of 6.</p>
      - _id: foeMillLeech0000
        name: Mill Leech
        icon: leeching-worm
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRiverPearl00
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWeddingRing0
        system:
          wounds: { max: 3 }
          threats:
            - { name: Fastens on }
            - { name: Rolls you under, stat: might }
          notes: >-
            <p>As long as a rowboat, and easily taken for a sunken log until it swells.</p>
            <p><strong>Fights.</strong> Fastens on underwater, where the bite is not felt, and rolls. Salt makes it let
            go.</p>
            <p><strong>Wants.</strong> Warmth. The miller has been sending it travelers.</p>
            <p><strong>Weight.</strong> Light, in a group of 2.</p>
      - _id: foeWeepingBride0
        name: Weeping Bride
        icon: spectre
        items:
          - _id: lootWetVeil00000
            name: Wet Veil
            type: gear
            icon: spider-web
            system:
              identifier: wet-veil
              house: true
              price: 12
              pocket: true
              description: >-
                <p>Fine old lace that never dries. Wrung out, it gives a cup of river water a day.</p>
        system:
          wounds: { max: 3 }
          threats:
            - { name: Holds you under }
            - { name: Offers you her hand, stat: spirit }
          notes: >-
            <p>A wet veil with nothing much behind it, seen at the ford around dusk.</p>
            <p><strong>Fights.</strong> Takes your hand and walks into the river. Only iron touches her.</p>
            <p><strong>Wants.</strong> The man who promised to meet her there. He is old now, and the mayor.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeBogMother0000
        name: Bog Mother
        icon: witch-face
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicLeechQueens
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWakeroot0000
          - _id: lootGoldTorc0000
            name: Gold Torc
            type: gear
            icon: torc
            system:
              identifier: gold-torc
              house: true
              price: 45
              pocket: true
              description: >-
                <p>It was put on her just before the cord. The village that did it still has good harvests.</p>
        system:
          wounds: { max: 4 }
          threats:
            - { name: Loops the cord over your head }
            - { name: Turns the ground to mire, stat: might }
            - { name: Calls in a friend's voice, stat: intellect }
          notes: >-
            <p>A small brown woman, tanned like leather by the peat, with the cord still around her neck.</p>
            <p><strong>Fights.</strong> Turns firm ground to mire, puts out your lights and calls in the voices of your
            friends.</p>
            <p><strong>Wants.</strong> Something living to raise as her own. She keeps a bargain to the letter.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeFerryHorse000
        name: Ferry Horse
        icon: horse-head
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicDrownedMans
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRiverPearl00
            system: { quantity: 2 }
        system:
          wounds: { max: 7 }
          money: 14
          threats:
            - { name: Bites with a pike's teeth }
            - { name: Holds your hand fast to its hide, stat: might }
            - { name: Kneels and offers its back, stat: intellect }
          notes: >-
            <p>A handsome gray, waiting by the deep crossing. Its back is always just long enough for everyone.</p>
            <p><strong>Fights.</strong> Is gentle until midstream. On land it is clumsy, and whoever gets an iron bit in
            its mouth owns it until the bit rusts.</p>
            <p><strong>Wants.</strong> Riders. It leaves their livers on the bank, in a row.</p>
            <p><strong>Weight.</strong> Light, alone.</p>

  - _id: folderFoesCrypts
    name: In Crypts and Ruins
    entries:
      - _id: foeShroudMoths00
        name: Shroud Moths
        icon: cigale
        items:
          - _id: lootGraveSilk000
            name: Grave Silk
            type: gear
            icon: wool
            system:
              identifier: grave-silk
              house: true
              price: 6
              pocket: true
              description: >-
                <p>A fistful of empty cocoons. Spun and worn, it makes the dead slow to notice you.</p>
        system:
          wounds: { max: 1 }
          threats:
            - { name: Settle on your face and feed }
            - { name: Smother the light, stat: agility }
          notes: >-
            <p>What looked like a gray curtain comes apart.</p>
            <p><strong>Fights.</strong> Each cloud goes for the brightest flame, then for cloth, rope and bowstrings. A
            light that is thrown takes them all with it.</p>
            <p><strong>Wants.</strong> Linen that has been wept on. They arrive at a house a day before the death.</p>
            <p><strong>Weight.</strong> Light, in a group of 6.</p>
      - _id: foeOssuaryBrothe
        name: Ossuary Brother
        icon: skeleton
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTallowCandle
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChalk0000000
        system:
          wounds: { max: 2 }
          threats:
            - { name: Clubs you with a thighbone }
            - { name: Takes hold of a bone that he needs, stat: might }
          notes: >-
            <p>A skeleton in a habit, made from the best parts of several.</p>
            <p><strong>Fights.</strong> Fights in silence, and mends himself from the walls between fights. The whole
            order stops to kneel at the hours of prayer.</p>
            <p><strong>Wants.</strong> To finish the chapel ceiling. It lacks one skull, of just your size.</p>
            <p><strong>Weight.</strong> Hard, in a group of 5.</p>
      - _id: foeGraveScholar0
        name: Grave Scholar
        icon: warlock-hood
        items:
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSingleSpellS
            name: Scroll of Nail the Shadow
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-spells.Item.spNailTheShadow0
            system: { book: gearSingleSpellS }
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicTutorsSkull
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLantern00000
        system:
          wounds: { max: 3 }
          money: 16
          threats:
            - { name: Has a dead arm strike for him }
            - { name: Nails your shadow to the floor, stat: might }
            - { name: Tells you the day of your death, stat: spirit }
          notes: >-
            <p>Ink on his cuffs, earth on his knees, and a cold pie on the coffin lid.</p>
            <p><strong>Fights.</strong> Keeps a tomb between you, and talks. He surrenders at once if his notes are
            threatened.</p>
            <p><strong>Wants.</strong> His late wife's opinion of his book. He has raised eleven wrong women so far.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeAnchoress0000
        name: Anchoress
        icon: nun-face
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHereticsTon
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBookOfPoetry
        system:
          wounds: { max: 4 }
          threats:
            - { name: Reaches farther than an arm should }
            - { name: Pulls you against the slot, stat: might }
            - { name: Answers what you did not dare ask, stat: spirit }
          notes: >-
            <p>An eye at a slot in the wall. She was bricked in to pray, and the abbey fell down around her ninety years
            ago.</p>
            <p><strong>Fights.</strong> Cannot leave her cell, which now runs behind every wall in the ruin. Stay in the
            middle of the room.</p>
            <p><strong>Wants.</strong> News, and her bread, which is very late. Nobody must tell her who has been
            answering her prayers.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeHollowKnight0
        name: Hollow Knight
        icon: black-knight-helm
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDentedPlate0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearArmingSword0
          - _id: lootLastOrders00
            name: Last Orders
            type: gear
            icon: diploma
            system:
              identifier: last-orders
              house: true
              price: 5
              pocket: true
              description: >-
                <p>"Hold until I return." The seal is whole enough to copy, and other knights are still holding.</p>
        system:
          wounds: { max: 5 }
          threats:
            - { name: Cuts with perfect form }
            - { name: Presses on and never tires, stat: might }
            - { name: Demands the watchword, stat: intellect }
          notes: >-
            <p>Fine black armor, rusted shut. Something small and dry rattles inside when it turns.</p>
            <p><strong>Fights.</strong> Salutes, then advances with perfect form and never tires. It will not strike the
            unarmed.</p>
            <p><strong>Wants.</strong> To be relieved of its post, in the name of a king whom nobody remembers.</p>
            <p><strong>Weight.</strong> Hard, in a group of 2.</p>
      - _id: foeCornerstoneBo
        name: Cornerstone Boy
        icon: brick-wall
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCatsNinthLi
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSmallAnimalC
        system:
          wounds: { max: 6 }
          threats:
            - { name: Drops a stone from the vault }
            - { name: Closes the passage on you, stat: agility }
            - { name: Moves the doors around, stat: intellect }
          notes: >-
            <p>The masons gave him an apple and a toy, and built the keep on top of him. He is all through it now.</p>
            <p><strong>Fights.</strong> Plays hide and seek with the whole building. Only blows to the stone that he
            lies under can wound him, and he giggles when you are near it.</p>
            <p><strong>Wants.</strong> Someone else to take a turn. If he is carried out, the keep falls within the
            hour.</p>
            <p><strong>Weight.</strong> Light, alone.</p>
      - _id: foeBarrowQueen00
        name: Barrow Queen
        icon: crowned-skull
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicCupOfForget
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearStolenJewelr
          - _id: lootBronzeCrown0
            name: Bronze Crown
            type: gear
            icon: crenel-crown
            system:
              identifier: bronze-crown
              house: true
              price: 80
              description: >-
                <p>Thin as a leaf. By a law that was never repealed, its wearer owns the valley.</p>
        system:
          wounds: { max: 15 }
          money: 120
          threats:
            - { name: Cuts with a green bronze sword }
            - { name: Lays the weight of the hill on you, stat: might }
            - { name: Commands you as her subject, stat: spirit }
          notes: >-
            <p>Tall, dry and painted blue, at the head of a table laid for guests.</p>
            <p><strong>Fights.</strong> Will not harm anyone who is eating her food, or let them leave. She follows
            stolen goods anywhere, but only by night.</p>
            <p><strong>Wants.</strong> Tribute from her kingdom, which is now two farms and a bog. She would accept an
            honest report of it, from a brave enough envoy.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>

  - _id: folderFoesHorror
    name: Horrors
    entries:
      - _id: foeCharnelWyrm00
        name: Charnel Wyrm
        icon: sea-dragon
        items:
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGoldTooth000
            system: { quantity: 5 }
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicSextonsKey0
          - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearAltarCup0000
        system:
          wounds: { max: 9 }
          money: 40
          threats:
            - { name: Comes up through the floor }
            - { name: Breathes rot, stat: might }
            - { name: Listens for your footfall, stat: agility }
          notes: >-
            <p>Blind, white and as thick as a well shaft, grown huge beneath the plague pits.</p>
            <p><strong>Fights.</strong> Hunts by footfall, comes up through the floor and breathes a rot that smothers
            flame. Bells madden it.</p>
            <p><strong>Wants.</strong> Another plague. It has begun to foul the wells.</p>
            <p><strong>Weight.</strong> Hard, alone.</p>
      - _id: foeAntleredKing0
        name: Antlered King
        icon: deer-head
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicHuntsmansHo
          - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPelt00000000
            system: { quantity: 3 }
          - _id: lootCrownTine000
            name: Crown Tine
            type: gear
            icon: ivory-tusks
            system:
              identifier: crown-tine
              house: true
              price: 70
              description: >-
                <p>A point of antler as long as a sword. No wild beast will attack its bearer first.</p>
        system:
          wounds: { max: 21 }
          threats:
            - { name: Gores and tosses you }
            - { name: Runs you until your heart bursts, stat: might }
            - { name: Looses the unseen hounds, stat: agility }
            - { name: Makes you feel that you are prey, stat: spirit }
          notes: >-
            <p>Twice the height of a rider, with last year's hunters hanging in his tines.</p>
            <p><strong>Fights.</strong> Gives you until moonrise to run. He will not cross plowed land, and he spares
            whoever has never eaten meat or stands guard over the wounded.</p>
            <p><strong>Wants.</strong> A hunt worth telling of. Last until dawn, and he owes you a favor.</p>
            <p><strong>Weight.</strong> Deadly, alone.</p>
      - _id: foeLadyFamine000
        name: Lady Famine
        icon: grim-reaper
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicFamineBowl0
          - _id: lootMerchantsInv
            name: Merchants' Invitation
            type: gear
            icon: wax-seal
            system:
              identifier: merchants-invitation
              house: true
              price: 60
              pocket: true
              description: >-
                <p>Gilt-edged, and signed by five respected men who have full barns.</p>
        system:
          wounds: { max: 22 }
          threats:
            - { name: Touches you with one finger }
            - { name: Turns your last meal to chaff, stat: might }
            - { name: Shows you how your friends would taste, stat: spirit }
          notes: >-
            <p>A gracious guest in a gown that has been taken in many times. She stays until the seed corn is gone.</p>
            <p><strong>Fights.</strong> Sits, and lets you tire. Anyone who gives away their last ration in front of her
            deals her three Wounds.</p>
            <p><strong>Wants.</strong> An invitation to the next valley. She cannot go anywhere unasked, and the grain
            merchants have been writing to her.</p>
            <p><strong>Weight.</strong> Deadly, alone.</p>
      - _id: foeStrandedAngel
        name: Stranded Angel
        icon: ophanim
        items:
          - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicFallenStar0
          - _id: lootBrassFeather
            name: Brass Feather
            type: gear
            icon: feather
            system:
              identifier: brass-feather
              house: true
              price: 90
              pocket: true
              description: >-
                <p>Still too hot to hold for long. Nothing false can be written with it.</p>
        system:
          wounds: { max: 26 }
          threats:
            - { name: Brushes you with a burning wheel }
            - { name: Opens all of its eyes, stat: spirit }
            - { name: Speaks one word of the message, stat: intellect }
          notes: >-
            <p>It came down with a message an age ago, and the one that it was for had died. It has been getting
            louder.</p>
            <p><strong>Fights.</strong> Does not know that it is doing harm. It cannot perceive anyone who is
            blindfolded, and sand turns to glass where it rests.</p>
            <p><strong>Wants.</strong> To deliver the message and go home. Any descendant would do, and hearing it costs
            three Trauma.</p>
            <p><strong>Weight.</strong> Deadly, alone.</p>
