# Players read a shop's notes once it is open.
defaults:
  type: container
  system: { shop: true, game: darkFantasy }
  prototypeToken:
    actorLink: true
    lockRotation: true
    disposition: 0 # Neutral

entries:
  - _id: shopGammerTuck00
    name: Gammer Tuck's Cart
    icon: shop
    system:
      money: 80
      buyBack: 50
      notes: >-
        <p>A peddler's cart, hung with pans and pulled by an ox named Bishop. It turns up on any road, a day ahead of
        the trouble.</p>
        <p><strong>Keeper.</strong> Gammer Tuck is deaf to haggling and hears everything else. She throws in a rumor
        with any purchase of 10 coins.</p>
        <p><strong>Wants.</strong> Word of her son, who went for a soldier. She asks every customer, and looks closely
        at secondhand boots.</p>
    items:
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRation000000
        system: { quantity: 12 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTorch0000000
        system: { quantity: 10 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTallowCandle
        system: { quantity: 10 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLantern00000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLampOil00000
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTinderbox000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBlanket00000
        system: { quantity: 4 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearTent00000000
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWaterskin000
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCookingPot00
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearFishingLine0
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearRope00000000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSpade0000000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHammerAndNai
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChalk0000000
        system: { quantity: 5 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBandages0000
        system: { quantity: 6 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHoneySalve00
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWakeroot0000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBrandy000000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBagOfSalt000
        system: { quantity: 4 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearKnucklebones
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCudgel000000
        system: { quantity: 2 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearWoodcuttersA
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHuntingBow00
  - _id: shopDeadPledge00
    name: The Dead Pledge
    icon: hanging-sign
    system:
      money: 300
      buyBack: 40
      notes: >-
        <p>A pawnshop, three steps down from any town's worst street. Everything in it was left by someone who meant to
        come back.</p>
        <p><strong>Keeper.</strong> Master Ivo Lack wears gloves, and never asks where a thing came from. He tells a
        relic's cost truthfully, and seems to enjoy it.</p>
        <p><strong>Wants.</strong> Relics, and the story of how each last owner ended. He lends 50 coins against a
        shadow, a name or a night's sleep.</p>
    items:
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearArmingSword0
        system: { quantity: 2 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearMace00000000
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBoarSpear000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearDirk00000000
        system: { quantity: 3 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCrossbow0000
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearShield000000
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLeatherArmor
        system: { quantity: 2 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChainmail000
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearLockpicks000
        system: { quantity: 2 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCrowbar00000
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearGrapplingHoo
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearChainAndPadl
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearCaltrops0000
        system: { quantity: 3 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSteelMirror0
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPenAndInk000
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHandbell0000
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearPilgrimsBadg
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearBeakedMask00
        system: { quantity: 2 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearHolyWater000
        system: { quantity: 3 }
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearFirePot00000
        system: { quantity: 2 }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearMusicalInstr
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-gear.Item.gearSingleSpellS
        name: Scroll of Salt Line
      - from: Compendium.dark-fantasy-sorcery.dark-fantasy-spells.Item.spSaltLine000000
        system: { book: gearSingleSpellS }
      - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicDeadMansBoo
      - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicMastersThim
      - Compendium.dark-fantasy-sorcery.dark-fantasy-relics.Item.relicWidowmakers
