defaults:
  type: spell
  system: { house: true }

entries:
  - _id: spBloodCompass00
    name: Blood Compass
    icon: compass
    system:
      identifier: blood-compass
      description: >-
        <p>Float a drop of someone's blood on water. It crawls toward them, wherever they are, living or dead.</p>
        <p><strong>Limit.</strong> It gives direction, never distance, and dries up in a day.</p>
        <p><strong>Price.</strong> They dream of your face until it does.</p>
  - _id: spBoneKey0000000
    name: Bone Key
    icon: skeleton-key
    system:
      identifier: bone-key
      description: >-
        <p>Your finger softens, slides into a lock and hardens to fit it. The lock opens.</p>
        <p><strong>Limit.</strong> One lock. It does nothing to bars, bolts or whatever is holding the door from the
        other side.</p>
        <p><strong>Price.</strong> The finger keeps that shape until dawn, and the hand cannot grip.</p>
  - _id: spBorrowedFace00
    name: Borrowed Face
    icon: duality-mask
    system:
      identifier: borrowed-face
      description: >-
        <p>Press your face to that of a corpse, and rise wearing its looks and its voice.</p>
        <p><strong>Limit.</strong> It lasts until you sleep, and brings no memories with it.</p>
        <p><strong>Price.</strong> The face goes on decaying at the usual rate.</p>
  - _id: spBriarGrave0000
    name: Briar Grave
    icon: thorny-vine
    system:
      identifier: briar-grave
      description: >-
        <p>Bury a tooth. Black thorns burst from the spot, twice your height and enough to choke a road or a
        gateway.</p>
        <p><strong>Limit.</strong> It needs bare earth. Axes or fire clear a path in an hour.</p>
        <p><strong>Price.</strong> The tooth must be yours, and nothing wholesome grows there again.</p>
  - _id: spCarryTheHurt00
    name: Carry the Hurt
    icon: bleeding-wound
    system:
      identifier: carry-the-hurt
      effects:
        closes: { type: relieve, who: target, harm: wound }
        opens: { type: harm, who: self, harm: wound, pierces: true }
      description: >-
        <p>Lay your hand on another's injury. It closes on them and opens on you: they remove one Wound, and you gain
        one.</p>
        <p><strong>Limit.</strong> The injury must be less than a day old, and they must be alive.</p>
        <p><strong>Price.</strong> Armor is no help against it, and you remember receiving it as they do.</p>
  - _id: spCorpseCandle00
    name: Corpse Candle
    icon: candle-skull
    system:
      identifier: corpse-candle
      description: >-
        <p>A cold green flame stands on your palm. It lights a room, and shows the outline of anyone who died there, as
        they fell.</p>
        <p><strong>Limit.</strong> It goes out when you close your hand or cross running water.</p>
        <p><strong>Price.</strong> The restless dead can see it through walls.</p>
  - _id: spCrowsLoan00000
    name: Crow's Loan
    icon: raven
    system:
      identifier: crows-loan
      description: >-
        <p>Call down a crow and send it where you like, seeing all that it sees.</p>
        <p><strong>Limit.</strong> One hour, within a few miles. You get its sight but not its hearing.</p>
        <p><strong>Price.</strong> You are blind until it comes back. If it is killed, you stay so until the next
        dawn.</p>
  - _id: spDrownedLungs00
    name: Drowned Lungs
    icon: drowning
    system:
      identifier: drowned-lungs
      description: >-
        <p>You and anyone who drinks from your cupped hands can breathe water.</p>
        <p><strong>Limit.</strong> It lasts until your face next meets the air.</p>
        <p><strong>Price.</strong> Each of you has to drown first, and spends helpless minutes coughing it up
        afterward.</p>
  - _id: spGraveWeight000
    name: Grave Weight
    icon: hasty-grave
    system:
      identifier: grave-weight
      description: >-
        <p>Throw a pinch of grave dirt at a creature or thing. It feels six feet of earth on top of it: people crawl,
        fliers drop and rotten floors give way.</p>
        <p><strong>Limit.</strong> Nothing larger than an ox, and only for as long as you hold your breath.</p>
        <p><strong>Price.</strong> You cannot move from the spot while it lasts.</p>
  - _id: spHearthThief000
    name: Hearth Thief
    icon: fireplace
    system:
      identifier: hearth-thief
      effects:
        spit: { type: wound }
      description: >-
        <p>Swallow a fire, leaving cold ash. Later, spit it out whole at anything within ten paces, to set it alight or
        wound it.</p>
        <p><strong>Limit.</strong> One fire, no larger than a bonfire, held for no longer than a night.</p>
        <p><strong>Price.</strong> You cannot speak or eat while you hold it, and that hearth will never light
        again.</p>
  - _id: spLastQuestion00
    name: Last Question
    icon: skull-crack
    system:
      identifier: last-question
      description: >-
        <p>Breathe into the mouth of a corpse. It uses that breath to answer one question truthfully.</p>
        <p><strong>Limit.</strong> Once for each corpse. It needs a jaw, and knows only what it knew in life.</p>
        <p><strong>Price.</strong> It then asks you one, aloud, and you cannot lie or keep silent.</p>
  - _id: spMothLullaby000
    name: Moth Lullaby
    icon: butterfly
    system:
      identifier: moth-lullaby
      description: >-
        <p>Hum, and gray moths pour from your sleeves. Everyone in the room on whom they settle falls asleep for an
        hour.</p>
        <p><strong>Limit.</strong> It fails on anyone who is fighting or afraid. Pain wakes a sleeper.</p>
        <p><strong>Price.</strong> The moths cannot tell your friends from the rest, and tonight you get all their
        nightmares.</p>
  - _id: spNailTheShadow0
    name: Nail the Shadow
    icon: nails
    system:
      identifier: nail-the-shadow
      description: >-
        <p>Drive an iron nail through a creature's shadow. It cannot move farther than its shadow stretches.</p>
        <p><strong>Limit.</strong> It ends if the light goes out or someone else draws the nail.</p>
        <p><strong>Price.</strong> Your own shadow stays behind to hold it, and people notice that you have none.</p>
  - _id: spPaupersFeast00
    name: Pauper's Feast
    icon: cooking-pot
    system:
      identifier: paupers-feast
      description: >-
        <p>Mud, bark and boot leather become a hot supper for six. It counts as eating for one Night's Rest.</p>
        <p><strong>Limit.</strong> It cannot be kept, and does nothing for anyone who ate it the night before.</p>
        <p><strong>Price.</strong> The nearest stranger's larder rots by as much.</p>
  - _id: spPyreSmoke00000
    name: Pyre Smoke
    icon: fog
    system:
      identifier: pyre-smoke
      description: >-
        <p>Burn a lock of a dead person's hair. Greasy smoke fills a street or a clearing, and only you can see through
        it.</p>
        <p><strong>Limit.</strong> A quarter of an hour, or less in a strong wind.</p>
        <p><strong>Price.</strong> The dead person is in there too, looking for you.</p>
  - _id: spRatTithe000000
    name: Rat Tithe
    icon: rat
    system:
      identifier: rat-tithe
      description: >-
        <p>Every rat within earshot comes to do one task: gnaw, fetch, search or swarm.</p>
        <p><strong>Limit.</strong> The task must fit in five words and be over within the hour.</p>
        <p><strong>Price.</strong> They take a ration as their due. If you have none, they take it out of you.</p>
  - _id: spRustPsalm00000
    name: Rust Psalm
    icon: rusty-sword
    system:
      identifier: rust-psalm
      description: >-
        <p>Sing to one piece of iron that you can see. It ages a century in a minute, and breaks at the next hard
        knock.</p>
        <p><strong>Limit.</strong> Nothing larger than a portcullis. If the song is interrupted, the rust stops.</p>
        <p><strong>Price.</strong> Some iron thing of your own goes with it, and you do not choose which.</p>
  - _id: spSaltLine000000
    name: Salt Line
    icon: powder
    system:
      identifier: salt-line
      description: >-
        <p>Pour salt across a threshold or in a ring. Nothing dead or unholy can cross it or reach over it.</p>
        <p><strong>Limit.</strong> Up to ten paces of line, until sunrise or until a living hand breaks it.</p>
        <p><strong>Price.</strong> You cannot cross it either.</p>
  - _id: spStitchTheTongu
    name: Stitch the Tongue
    icon: sewing-needle
    system:
      identifier: stitch-the-tongue
      description: >-
        <p>Sew three stitches in a rag while you look at someone. Their lips seal: no cry, order or Spell gets out.</p>
        <p><strong>Limit.</strong> It holds until the thread is cut, or for a day at most.</p>
        <p><strong>Price.</strong> Until then, whatever they try to say comes out of your mouth, in a whisper.</p>
  - _id: spUnremember0000
    name: Unremember
    icon: brain-leak
    system:
      identifier: unremember
      description: >-
        <p>Touch someone's brow and draw out the last hour as a gray thread. They fill the gap with something dull.</p>
        <p><strong>Limit.</strong> Once for each person. The memory returns if they are told what happened.</p>
        <p><strong>Price.</strong> You have to swallow the thread, and a good hour of your own past goes to make
        room.</p>
