# Players read a shop's notes once it is open.
defaults:
  type: container
  system: { shop: true, game: sorcery }
  prototypeToken:
    actorLink: true
    lockRotation: true
    disposition: 0 # Neutral

entries:
  - _id: shopHardware0000
    name: Brandt’s Hardware
    icon: shop
    items:
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBoltCutters0
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBinoculars00
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBurnerPhone0
        system: { quantity: 10 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearClimbingRope
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearCrowbar00000
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearDuctTape0000
        system: { quantity: 20 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFireExtingui
        system: { quantity: 5 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFirstAidKit0
        system: { quantity: 6 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
        system: { quantity: 8 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearHazardSuit00
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearInsulatedCov
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
        system: { quantity: 5 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRespirator00
        system: { quantity: 6 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearRoadFlare000
        system: { quantity: 24 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSafetyVestAn
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearToolbox00000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTwoWayRadios
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBicycle00000
        system: { quantity: 2, price: 120 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPanelVan0000
        system: { quantity: 1, price: 9500 }
    system:
      money: 2500
      buyBack: 40
      notes: >-
        <p>Open until midnight, under the overpass, with two vehicles for sale in the yard. Mrs. Brandt has sold rope,
        flares and a crowbar to the same people three times this month, and has never asked.</p>
        <p>She buys anything that has a serial number. Tell her what the job is, and she will say what you have
        forgotten.</p>
  - _id: shopLostProperty
    name: Lost Property Office
    icon: briefcase
    items:
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSeamCompass0
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTomorrowsPap
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSpareKey0000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearDryUmbrella0
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearJarOfNoon000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSomeoneElses
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPhasePistol0
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearMigraineCoil
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearDreadWhistle
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearAnchor000000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearNightcap0000
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSplinterOil0
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeftHandedSu
        system: { quantity: 1 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearAntivenom000
        system: { quantity: 2, price: 1800 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBallisticVes
        system: { quantity: 1, price: 1200 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeadLinedHoo
        system: { quantity: 3, price: 500 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLockpicks000
        system: { quantity: 2, price: 70 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
        system: { quantity: 2, price: 1000 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearSword0000000
        system: { quantity: 1, price: 800 }
      - from: Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearTraumaBag000
        system: { quantity: 1, price: 3600 }
    system:
      money: 30000
      buyBack: 60
      notes: >-
        <p>A hatch at the end of a platform that is not on the map. Everything here was left on a train, though not
        always in this world. The clerk asks you to describe what you lost, finds it, and names the storage fee.</p>
        <p>The office pays well for anything from another cut. Ordinary things cost double, because there is no
        receipt.</p>
