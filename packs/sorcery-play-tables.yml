entries:
  - _id: tableHitchIdeas0
    name: Complications for a Hitch (House)
    icon: knot
    description: >-
      <p>Roll when a result of 0 succeeds with a hitch. The action still works, and this comes with it.</p>
    results:
      - { name: "Someone saw, and is reaching for a phone.", icon: smartphone }
      - { name: "It takes longer than it should, and the other side gets a move.", icon: hourglass }
      - { name: "Something that you were holding is now just out of reach.", icon: drop-weapon }
      - { name: "It is loud. Whoever is nearest comes to look.", icon: ringing-alarm }
      - { name: "It will not last. You have until the end of the scene, at best.", icon: stopwatch }
      - { name: "You leave something behind that can be traced to you.", icon: finger-print }
      - { name: "You overreach, and take −2 on your next roll.", icon: falling }
      - { name: "A friend has to step in, and is now as exposed as you are.", icon: three-friends }
      - { name: "Something that you carry breaks or runs out. Say which.", icon: battery-0 }
      - { name: "It works too well, and goes one step further than you meant.", icon: domino-tiles }
      - { name: "The nearest lights go out.", icon: light-bulb }
      - { name: "Someone who had no part in this pays for it, and knows your face.", icon: angry-eyes }
      - { name: "The way that you came is no longer a way out.", icon: closed-doors }
      - { name: "You give away what you want, to the person best placed to use it.", icon: poker-hand }
      - { name: "This trick is spent. It will not work here a second time.", icon: matchbox }
      - { name: "Your phone rings. It is a contact, who needs you now.", icon: vibrating-smartphone }
      - { name: "Someone else gets the credit, or the blame, and will want a word.", icon: pointing }
      - { name: "You are left marked, by a stain, a tear or a smell that needs explaining.", icon: splash }
      - { name: "A small thing nearby is swapped for its twin from another cut. It will matter.", icon: card-exchange }
      - { name: "Something between the cuts turns to look. Next time it will be closer.", icon: evil-eyes }

folders:
  - _id: folderEncounters
    name: Encounters (House)
    entries:
      - _id: tableStreets0000
        name: Street Encounters (House)
        icon: modern-city
        description: >-
          <p>Roll when the sorcerers cross the city, or wait too long in one place. Not every meeting is a fight.</p>
        results:
          - name: A shakedown
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingStreetTough]{Street Toughs}
              have a shopkeeper against the shutters. They were paid to ask where one of the sorcerers lives.</p>
          - name: A traffic stop
            description: >-
              <p>Two @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingPoliceOffic]{Police Officers}
              hold a photograph of a sorcerer, taken last night, somewhere that the sorcerer has never been.</p>
          - name: A hum overhead
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSurveyDrone]{Survey Drone} has
              followed for three blocks. Five more come if it is touched.</p>
          - name: Payment is due
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingLuckShark00]{Luck Sharks}
              stroll behind a man to whom everything is happening. He grabs a sorcerer’s sleeve.</p>
          - name: The window display
            description: >-
              <p>Six @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingMannequin00]{Mannequins} stand
              at a bus stop in next season’s coats. The bus is coming, and it is full of children.</p>
          - name: The same corner
            description: >-
              <p>Five @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingAfterimage0]{Afterimages} step
              off one curb, again and again. A truck with a bad wheel has stopped at the light up the hill.</p>
          - name: A congregation
            description: >-
              <p>Six @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingTrueBelieve]{True Believers}
              kneel on the sidewalk in front of the last sorcerer who cast in public.</p>
          - name: The lights go out
            description: >-
              <p>Five @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingStaticMoth0]{Static Moths} are
              working down the avenue, a lamp at a time. Someone is stuck in an elevator.</p>
          - name: A ringing in the gutter
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBystander00]{Bystander} kneels to
              reach a phone. It belongs to a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingCulvertAngl]{Culvert Angler}.</p>
          - name: A free consultation
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBodySculpto]{Body Sculptor}
              admires a sorcerer’s old injury and leaves a card. The matching limb has been picked out already.</p>
          - name: The wrong address
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBailiff0000]{Bailiff} serves a
              writ on a sorcerer, for a debt of their double’s. They have until dawn.</p>
          - name: A cup of coffee
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingContainment]{Containment Agent}
              has ordered for everyone, correctly, and wants one small thing looked into.</p>
      - _id: tableIndoors0000
        name: Indoor Encounters (House)
        icon: subway
        description: >-
          <p>Roll in a tunnel, a basement or any building after hours.</p>
        results:
          - name: The rounds
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingNightGuard0]{Night Guards} are
              looking for the fourth, whose radio is still answering.</p>
          - name: Holes in the wall
            description: >-
              <p>Six @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSeamRat0000]{Seam Rats} pour out
              of a gap with daylight behind it. Something on that side is digging after them.</p>
          - name: The hoard
            description: >-
              <p>Five @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingGleaner0000]{Gleaners} sit on
              forty years of keys and single gloves. What the sorcerers came for is on top.</p>
          - name: Wet footprints
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingDrownedComm]{Drowned
              Commuters} wait on a closed platform. The water on the tracks is rising, and it is salt.</p>
          - name: Rehearsal
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingChorister00]{Choristers} have
              found the microphone of the public address system, and are looking for the switch.</p>
          - name: Nothing to see
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingCleanupTech]{Cleanup
              Technicians} are taping off a room. One of the bags is moving, and asks for a sorcerer by name.</p>
          - name: A delivery
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingCutSmuggler]{Cut Smugglers}
              are passing crates through a closet. They take the sorcerers for the buyers.</p>
          - name: A face in the plaster
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingRisingDamp0]{Rising Damp} has
              grown across the only door. It says a missing person’s last words.</p>
          - name: The fuse box
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingLiveWire000]{Live Wire} spells out
              a plea in the ceiling lights, and then loses its temper.</p>
          - name: The boiler room
            description: >-
              <p>A caretaker has been feeding six
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingCinderling0]{Cinderlings} all winter.
              Today the building changed to electric heat.</p>
      - _id: tableOutskirts00
        name: Roof and Park Encounters (House)
        icon: water-tower
        description: >-
          <p>Roll in a park, on a roof or past the last bus stop.</p>
        results:
          - name: The fence
            description: >-
              <p>Four @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingGuardDog000]{Guard Dogs} stand
              with their backs to the sorcerers, growling at the place that they guard.</p>
          - name: Practice
            description: >-
              <p>Three @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingHedgeSorcer]{Hedge Sorcerers}
              are about to try something from a video, next to a propane depot.</p>
          - name: The long grass
            description: >-
              <p>Two @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingTerrorBird0]{Terror Birds} have
              a park ranger up a tree. She has their egg, and will not drop it.</p>
          - name: A groan of girders
            description: >-
              <p>Two @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingRustHound00]{Rust Hounds} are
              eating the legs of a water tower that stands over a trailer park.</p>
          - name: A toll
            description: >-
              <p>Two @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingLostLegiona]{Lost Legionaries}
              have closed a footbridge. They accept salt, or news of the emperor.</p>
          - name: A breakdown
            description: >-
              <p>A woman waves for help beside a van. She is a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingWitchfinder]{Witchfinder}, and two more
              are inside it.</p>
          - name: A glitter on the ledge
            description: >-
              <p>Four @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingGlassWasp00]{Glass Wasps} have
              built around a window cleaner’s cradle, with him in it.</p>
          - name: One statue too many
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingGargoyle000]{Gargoyle} has caught
              a @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleBurglar00000]{Burglar}, and has held him
              over the edge since Tuesday, waiting for a priest.</p>
      - _id: tableCameThrough
        name: What Came Through (House)
        icon: magic-portal
        description: >-
          <p>Roll when a spell fails badly or a portal is left open. The higher the roll, the worse it is.</p>
        results:
          - name: Weather
            description: >-
              <p>Ten minutes of another world’s rain, indoors. Everyone who is soaked faces [[/hazard disease
              tn=9]]{Strange rain}.</p>
          - name: The news
            description: >-
              <p>@UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTomorrowsPap]{Tomorrow’s Paper}, with a
              sorcerer on page five.</p>
          - name: Someone’s lunch
            description: >-
              <p>It is still warm, and the dessert is made with
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeftHandedSu]{Left-Handed Sugar}.</p>
          - name: A tourist
            description: >-
              <p>A friendly @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBystander00]{Bystander}
              with odd money and a sniffle, which is
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStrangersCol]{Stranger’s Cold}.</p>
          - name: A large animal
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingDisplacedBe]{Displaced Bear}, with
              half a salmon.</p>
          - name: The owner of the fire
            description: >-
              <p>An @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingEmberWraith]{Ember Wraith}, which
              would like it back.</p>
          - name: "Nothing, it seems"
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingLodger00000]{Lodger} is now in the
              nearest onlooker, who thanks the sorcerers and goes home.</p>
          - name: A draft
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingWinterGuest]{Winter Guest} asks
              whether she might come in for a moment.</p>
          - name: A survey stake
            description: >-
              <p>It is followed, in an hour, by the
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSalvageEngi]{Salvage Engine}.</p>
          - name: A smell of ferns
            description: >-
              <p>The @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingTyrannosaur]{Tyrannosaur} gets
              its head through, and the gap is widening.</p>
  - _id: folderStories000
    name: People, Places and Leads (House)
    entries:
      - _id: tableLocations00
        name: Locations (House)
        icon: position-marker
        description: >-
          <p>Roll for the place of a scene. Each has someone in it, and something to use.</p>
        results:
          - name: The all-night laundromat
            description: >-
              <p>Dryer nine returns clothes from other cuts, with things in the pockets. Sorcerers meet here under
              truce, which the attendant keeps with a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0]{Baseball Bat}.</p>
          - name: The unfinished overpass
            description: >-
              <p>It ends in the air here, and goes on elsewhere. At sixty miles an hour,
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-spells.Item.spellSummonPorta]{Summon portal} has +3. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingCutSmuggler]{Cut Smuggler} takes the
              toll.</p>
          - name: The shuttered observatory
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleScientist000]{Scientist} still comes in
              to chart stars that are not ours. Tonight one of them has gone out.</p>
          - name: The flooded station
            description: >-
              <p>Waist deep, with one rail still live: [[/hazard electrical tn=12 bonus=9]]{The third rail}. It is the
              only way under the department’s fence.</p>
          - name: The casino’s quiet room
            description: >-
              <p>It is lined with lead, and spells here have −3. An
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleExecutive000]{Executive} uses it to
              interview people who win too often.</p>
          - name: The model home
            description: >-
              <p>It is the same in eleven worlds, down to the wax fruit, so the back door opens on any of them. A family
              is living in the overlap.</p>
          - name: The night market
            description: >-
              <p>Sixty stalls in a parking garage, gone by five. In a crowd like this, [[/action social contacts
              tn=9]]{Ask around} finds anything, and tells everyone who wants it.</p>
          - name: Ward nine
            description: >-
              <p>Its patients remember other presidents. One was a sorcerer’s closest friend, in a life that the
              sorcerer did not have.</p>
          - name: The scrapyard
            description: >-
              <p>It holds cars of makes that never existed. The crane’s magnet works, and so does [[/hazard crushing
              tn=14 bonus=20]]{A falling car}.</p>
          - name: The radio mast
            description: >-
              <p>From the top, every spell in the city shows as a flicker. Getting there is [[/action physical athletics
              tn=12]]{Climb the mast}, and someone has left a sleeping bag.</p>
          - name: The records annex
            description: >-
              <p>The department keeps its files in a branch library, under Fiction. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingNightGuard0]{Night Guard} stamps them
              out to anyone with the right card.</p>
          - name: The last platform
            description: >-
              <p>Past the sign that says no passengers is
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-shops.Actor.shopLostProperty]{Lost Property}.
              Today there is a line, and everyone in it has the same face.</p>
      - _id: tableContacts000
        name: Contacts (House)
        icon: conversation
        description: >-
          <p>Roll for a contact. The first six cost the 2 points of one rank of Contacts, and the rest cost 4.</p>
        results:
          - name: "Lou Tierney, behind the bar"
            description: >-
              <p>Friendship 2, resources 0. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleBartender000]{Bartender} who knows who was
              in last night, and wants you to come to the quiz.</p>
          - name: "Priya Nair, on the night desk"
            description: >-
              <p>Friendship 1, resources 1. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleReporter0000]{Reporter} who can search the
              archive or lose a photograph, for one quote on the record.</p>
          - name: Mrs. Brandt
            description: >-
              <p>Friendship 1, resources 1. She will open
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-shops.Actor.shopHardware0000]{Brandt’s Hardware}
              at any hour. Her son has started to make light bulbs burst.</p>
          - name: Moth
            description: >-
              <p>Friendship 0, resources 2. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleBurglar00000]{Burglar} who sells floor
              plans, and then sells the news of who bought them.</p>
          - name: Brother Anselm
            description: >-
              <p>Friendship 2, resources 0. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleCultist00000]{Cultist} with a couch and a
              soup pot. He writes down all that you say, and it is read aloud on Sundays.</p>
          - name: "Odile, who drives nights"
            description: >-
              <p>Friendship 1, resources 1. Her
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearOldSedan0000]{Old Sedan} comes within ten
              minutes. She is looking for a street that she once drove down by mistake.</p>
          - name: Sergeant Amaro
            description: >-
              <p>Friendship 2, resources 2. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleDetective000]{Detective} who will run a
              plate or leave a file on the desk, and expects the truth about one old case.</p>
          - name: "Dr. Wen, the vet"
            description: >-
              <p>Friendship 3, resources 1. She has a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTraumaBag000]{Trauma Bag} and reports no
              bullets. Something in her kennel needs a home.</p>
          - name: Professor Ilves
            description: >-
              <p>Friendship 1, resources 3. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleScientist000]{Scientist} with a laboratory,
              who can tell which world a thing came from. He always wants a little blood.</p>
          - name: Corinne Ashby
            description: >-
              <p>Friendship 0, resources 4. An
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleExecutive000]{Executive} who lends cars and
              lawyers. Every loan comes with a page to sign.</p>
          - name: Big Tam
            description: >-
              <p>Friendship 3, resources 1. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleBodyguard000]{Bodyguard} who was at school
              with you, knows every back door in town, and cannot keep a secret from his mother.</p>
          - name: The voice on the pay phone
            description: >-
              <p>Friendship 2, resources 2. It is you, from a cut where things went worse. It knows what is coming, and
              asks after people who are dead there.</p>
      - _id: tableFavors00000
        name: Favors (House)
        icon: shaking-hands
        description: >-
          <p>Roll for a favor that someone owes. The roll is its size, so choose from the first few for a new
          sorcerer.</p>
        results:
          - name: Cab fare
            description: >-
              <p>Size 1. A busker whose hat you saved will lend whatever is in it, and say that you went the other
              way.</p>
          - name: A ride
            description: >-
              <p>Size 2. The driver of a @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTowTruck0000]{Tow
              Truck} will fetch you from anywhere, once, and not look in the mirror.</p>
          - name: A good word
            description: >-
              <p>Size 3. A head teacher whose gym you put back will swear that you have worked there for years.</p>
          - name: A loan
            description: >-
              <p>Size 4. A dentist who won on your tip has ten thousand dollars in a freezer, and would be glad to see
              it go.</p>
          - name: A job
            description: >-
              <p>Size 5. An @UUID[Compendium.dark-fantasy-sorcery.sorcery-roles.Actor.roleExecutive000]{Executive} whose
              double you sent home can put you on any payroll, with a pass for the building.</p>
          - name: A cell door
            description: >-
              <p>Size 6. A judge whose daughter you found will see that one charge is dropped, and never speak to you
              again.</p>
          - name: Dirty work
            description: >-
              <p>Size 7. A @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingWitchfinder]{Witchfinder}
              whom you spared will guard your family, or visit one address.</p>
          - name: A state of emergency
            description: >-
              <p>Size 8. The governor remembers the dam. One town can be emptied for a day, with no reason given.</p>
          - name: A closed file
            description: >-
              <p>Size 9. The @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSectionChie]{Section
              Chief} will make one person vanish from every record in the country.</p>
          - name: Safe passage
            description: >-
              <p>Size 10. A shipping heiress, who is not the original, will move anything across the continent under
              seal.</p>
          - name: An hour of quiet
            description: >-
              <p>Size 11. The engineer who looks after the undersea cables will have an accident with three of them.</p>
          - name: An entry in the books
            description: >-
              <p>Size 12. The @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingAuditor0000]{Auditor}
              once made an error, and you did not report it. One thing, anywhere, will never have been borrowed.</p>
      - _id: tableJobs0000000
        name: Jobs and Rumors (House)
        icon: files
        description: >-
          <p>Roll for the start of a story. The last six lead to something that weapons will not solve.</p>
        results:
          - name: The will
            description: >-
              <p>A nurse thinks that her rich patient is being given
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearHeirsFriend0]{Heir’s Friend}. There are three
              heirs, and two of them are the same person.</p>
          - name: The empty desk
            description: >-
              <p>Nobody at the firm can say whose it is. Its owner has
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTheFade00000]{The Fade}, and is standing
              beside it, shouting.</p>
          - name: The clinic
            description: >-
              <p>Five people from one gym have
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearGlassPox0000]{Glass Pox}. A
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBodySculpto]{Body Sculptor} is paying
              them not to be cured.</p>
          - name: The recall
            description: >-
              <p>A crate of @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearAnchor000000]{Anchor} has left
              the department’s store. The
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSectionChie]{Section Chief} wants it
              back before a sorcerers’ wedding on Sunday.</p>
          - name: The maiden voyage
            description: >-
              <p>An insurer will pay anything to keep the
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingSoleSurvivo]{Sole Survivor} off a ship
              with three thousand berths.</p>
          - name: Overtime
            description: >-
              <p>Forty people went to work on Monday and are still answering email. Their tower has gained a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingThirteenthF]{Thirteenth Floor}.</p>
          - name: Old wounds
            description: >-
              <p>Everyone whom a certain healer cured is falling ill again, in order. The
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingAuditor0000]{Auditor} will reach a
              sorcerer in nine days.</p>
          - name: The good neighborhood
            description: >-
              <p>There has been no quarrel on Linden Street for a month. The
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingMultitude00]{Multitude} has bought
              tickets for the final.</p>
          - name: School is closed
            description: >-
              <p>They say that it is the boiler. A boy of twelve is hiding a
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingBorrowedSun]{Borrowed Sun}, and is
              afraid that he will get in trouble.</p>
          - name: A good week
            description: >-
              <p>Friends keep thanking a sorcerer for things that they did not do. An
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingOtherSelf00]{Other Self} has learned
              the routine, and is being hunted by the
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-creatures.Actor.beingThingBetwee]{Thing Between Cuts}.</p>
      - _id: tablePockets0000
        name: Pockets and Glove Boxes (House)
        icon: wallet
        description: >-
          <p>Roll when the sorcerers search a person, a car or a desk.</p>
        results:
          - name: A phone with one number
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBurnerPhone0]{Burner Phone}. It rings
              within the hour, and a voice asks whether it is done.</p>
          - name: "Money, nearly"
            description: >-
              <p>Three hundred dollars, of which half bears a president who lost.</p>
          - name: A way in
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSafetyVestAn]{Safety Vest and Clipboard},
              with a work order for a sorcerer’s building, dated tomorrow.</p>
          - name: A locket
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000]{Keepsake}, with a picture
              of one of the sorcerers, older and happy.</p>
          - name: Eye drops
            description: >-
              <p>The bottle holds one dose of
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearNightcap0000]{Nightcap}, and the napkin around
              it names a bar and a time.</p>
          - name: A mix tape
            description: >-
              <p>The label says not to play it. It is the
              @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearEarworm00000]{Earworm}.</p>
          - name: A claim ticket
            description: >-
              <p>It is for one item at @UUID[Compendium.dark-fantasy-sorcery.sorcery-shops.Actor.shopLostProperty]{the
              Lost Property Office}, and the fee has been paid.</p>
          - name: A needle that will not settle
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSeamCompass0]{Seam Compass}, which points
              at someone who has never cast a spell.</p>
          - name: A key on a paper tag
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSpareKey0000]{Spare Key}. The tag says
              that the writer is still in there.</p>
          - name: Something wrapped in a sock
            description: >-
              <p>A @UUID[Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearJarOfNoon000]{Jar of Noon}, with a crack
              in it.</p>
