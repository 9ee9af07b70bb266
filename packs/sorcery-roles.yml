defaults:
  type: creature
  flags: { dark-fantasy-sorcery: { role: true } }
  system: { house: true }
  prototypeToken:
    actorLink: false
    appendNumber: true
    lockRotation: true
    disposition: -1 # Hostile
    displayBars: 20 # When an owner hovers
    bar1: { attribute: tracks.physical }

entries:
  - _id: roleBartender000
    name: Bartender
    icon: martini
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBaseballBat0
    system:
      chart:
        {
          physical: 2,
          athletics: 2,
          mental: 2,
          spiritual: 2,
          social: 3,
          providential: 2,
          communications: 3,
          contacts: 3,
        }
      notes: >-
        <p>Has heard every story, and believed the one about you.</p>
        <p><strong>Wants.</strong> To close on time.</p>
  - _id: roleReporter0000
    name: Reporter
    icon: newspaper
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
    system:
      chart:
        {
          physical: 2,
          athletics: 2,
          mental: 3,
          spiritual: 2,
          social: 2,
          providential: 2,
          communications: 4,
          contacts: 3,
          fame: 2,
        }
      notes: >-
        <p>Has three photographs that cannot all be true.</p>
        <p><strong>Wants.</strong> A second source.</p>
  - _id: roleScientist000
    name: Scientist
    icon: lab-coat
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearHazardSuit00
    system:
      chart: { physical: 2, athletics: 1, mental: 4, spiritual: 2, social: 2, providential: 2, academics: 4 }
      notes: >-
        <p>The readings were wrong, so the instruments were replaced. They are still wrong.</p>
        <p><strong>Wants.</strong> To repeat the result.</p>
  - _id: roleExecutive000
    name: Executive
    icon: tie
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKeepsake0000
    system:
      chart:
        {
          physical: 2,
          athletics: 2,
          mental: 2,
          spiritual: 2,
          social: 3,
          providential: 2,
          property: 4,
          wealth: 4,
          contacts: 3,
          favors: 3,
        }
      notes: >-
        <p>Does not believe in sorcery, and has a budget for it.</p>
        <p><strong>Wants.</strong> Exclusive rights.</p>
  - _id: roleDetective000
    name: Detective
    icon: sherlock-holmes
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearPistol000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearFlashlight00
    system:
      chart:
        { physical: 2, athletics: 2, mental: 3, spiritual: 2, social: 2, providential: 2, academics: 2, contacts: 3 }
      notes: >-
        <p>Keeps the impossible cases in the bottom drawer.</p>
        <p><strong>Wants.</strong> One answer that fits in a report.</p>
  - _id: roleBodyguard000
    name: Bodyguard
    icon: sunglasses
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearStunBaton000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearBallisticVes
    system:
      chart: { physical: 3, athletics: 3, mental: 2, spiritual: 2, social: 2, providential: 2 }
      notes: >-
        <p>Watches hands, and has learned to watch lips too.</p>
        <p><strong>Wants.</strong> The client out of the room.</p>
  - _id: roleBurglar00000
    name: Burglar
    icon: robber-mask
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearLeatherJacke
    system:
      chart: { physical: 2, athletics: 3, mental: 2, spiritual: 2, social: 2, providential: 3, knacks: 2 }
      notes: >-
        <p>Took something last month that will not stay sold.</p>
        <p><strong>Wants.</strong> A way out, always.</p>
  - _id: roleCultist00000
    name: Cultist
    icon: candles
    items:
      - Compendium.dark-fantasy-sorcery.sorcery-gear.Item.gearKnife0000000
    system:
      chart: { physical: 2, athletics: 2, mental: 3, spiritual: 3, social: 2, providential: 2, sorcery: 2 }
      schools: { elemental: primary }
      notes: >-
        <p>Was shown one true thing, and has built a great deal on it.</p>
        <p><strong>Wants.</strong> To be there when the door opens.</p>
