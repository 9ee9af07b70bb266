defaults:
  type: sorcerySpell
folders:
  - _id: folderAugmentati
    name: Augmentation
    defaults:
      system: { school: augmentation }
    entries:
      - _id: spellAnimalForm0
        name: Animal form
        icon: wolf-howl
        system:
          identifier: animal-form
          description: <p>Trade your body for a beast's. The further it is from your own size, the harder the change.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: About your own size }
            - { words: One size up or down }
            - { words: Two sizes up or down }
            - { words: Three sizes up or down }
            - { words: From insect to whale }
            - { words: A unicorn or its like }
            - { words: A dragon or its like }
            - { words: Whatever the GM allows }
          asks: Which animal?
          unanswered: an animal
          outcomes:
            below:
              text: Only the face of {caster} changes, and takes on the look of {named}.
              effects:
                face:
                  type: lasting
                  who: caster
                  label: Animal face
                  text: The features of {named}
                backlash: { type: backlash }
            zero:
              text: "{caster} becomes {named}."
              effects:
                form:
                  type: lasting
                  who: caster
                  text: In the form of {named}
                backlash: { type: backlash }
            above:
              text: "{caster} becomes {named}."
              effects:
                form:
                  type: lasting
                  who: caster
                  text: In the form of {named}
      - _id: spellCausePhysic
        name: Cause physical injury
        icon: bleeding-wound
        system:
          identifier: cause-physical-injury
          description: <p>Rot spreads from you into living flesh. Armor is no help against it.</p>
          roll: opposed
          defense: { first: physical, second: physical }
          outcomes:
            below:
              text: The rot turns back on {caster}.
              effects:
                backlash: { type: backlash }
            zero:
              text: The rot takes hold in no one.
            above:
              text: The flesh of {target} decays, and the wound festers.
              effects:
                rot: { type: damage, who: target, perResult: 1 }
                infection: { type: status, who: target, status: infected }
      - _id: spellHealPhysica
        name: Heal physical injury
        icon: healing
        system:
          identifier: heal-physical-injury
          description:
            "<p>Knit flesh and bone. Name the HP that you hope to restore: that is the TN, and overreaching hurts the
            patient.</p>"
          roll: declared
          outcomes:
            below:
              text: The wounds of {target} open wider.
              effects:
                worse: { type: damage, who: target, perResult: 0.5 }
            zero:
              text: The wounds of {target} are clean and stable, but no smaller.
              effects:
                heal: { type: heal, who: target }
            above:
              text: The wounds of {target} come clean and close.
              effects:
                heal: { type: heal, who: target }
      - _id: spellMutMild0000
        name: Mutation - Mild
        icon: fangs
        system:
          identifier: mutation-mild
          description: "<p>Small changes to your body: a color, a scent, fangs or a tougher skin.</p>"
          roll: tiered
          tn: 6
          tiers:
            - { words: 1 mild mutation }
            - { words: 2 mild mutations }
            - { words: 3 mild mutations }
            - { words: 4 mild mutations }
            - { words: 5 mild mutations }
            - { words: 6 mild mutations }
            - { words: 7 mild mutations }
            - { words: 8 mild mutations }
          outcomes:
            below:
              text: The change runs wild, and leaves {caster} with a useless mutation.
              effects:
                useless:
                  type: picks
                  who: caster
                  options: &useless
                    - A third nostril (house)
                    - Feathered eyebrows (house)
                    - A stub of a tail (house)
                    - Translucent ears (house)
                    - Square pupils (house)
                    - Hair that hums (house)
                    - A blue tongue (house)
                    - Moss on the elbows (house)
                    - An extra navel (house)
                    - Freckles that drift (house)
                    - Teeth that glow faintly (house)
                    - One enormous thumb (house)
                  flat: 1
                  random: true
                backlash: { type: backlash }
            zero:
              text: Nothing about {caster} changes.
            above:
              text: "{caster} gains {tier}."
              effects:
                mutations:
                  type: picks
                  who: caster
                  options: &mild
                    - New hair color
                    - New skin color
                    - New eye color
                    - New nail color
                    - A faint scent of your choice
                    - Longer or shorter nails
                    - Armor skin +1
                    - Poison fangs
                    - Bacterial claws
                  perTier: 1
                  armorPick: Armor skin +1
                  armor: 1
      - _id: spellMutModerate
        name: Mutation - Moderate
        icon: dna1
        system:
          identifier: mutation-moderate
          description: "<p>Changes that let you go where others cannot: gills, claws, a stranger's face.</p>"
          roll: tiered
          tn: 9
          tiers:
            - { words: 1 moderate mutation }
            - { words: 2 moderate mutations }
            - { words: 3 moderate mutations }
            - { words: 4 moderate mutations }
            - { words: 5 moderate mutations }
            - { words: 6 moderate mutations }
            - { words: 7 moderate mutations }
            - { words: 8 moderate mutations }
          outcomes:
            below:
              text: The change runs wild, and leaves {caster} with a useless mutation.
              effects:
                useless:
                  type: picks
                  who: caster
                  options: *useless
                  flat: 1
                  random: true
                backlash: { type: backlash }
            zero:
              text: "The change falls short: {caster} gains 1 mild mutation."
              effects:
                mutations:
                  type: picks
                  who: caster
                  options: *mild
                  flat: 1
                  armorPick: Armor skin +1
                  armor: 1
            above:
              text: "{caster} gains {tier}."
              effects:
                mutations:
                  type: picks
                  who: caster
                  options: &moderate
                    - Gills and webbed hands and feet
                    - A new face
                    - Hair of any length and shape
                    - Climbing claws
                    - Gliding membranes
                    - Acid saliva
                    - Acid blood
                    - Armor skin +2
                  perTier: 1
                  armorPick: Armor skin +2
                  armor: 2
      - _id: spellMutExtreme0
        name: Mutation - Extreme
        icon: bat-wing
        system:
          identifier: mutation-extreme
          description: "<p>Changes that nobody could take for human: wings, extra limbs, eyes that burn.</p>"
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 extreme mutation }
            - { words: 2 extreme mutations }
            - { words: 3 extreme mutations }
            - { words: 4 extreme mutations }
            - { words: 5 extreme mutations }
            - { words: 6 extreme mutations }
            - { words: 7 extreme mutations }
            - { words: 8 extreme mutations }
          outcomes:
            below:
              text: The change runs wild, and leaves {caster} with a useless mutation.
              effects:
                useless:
                  type: picks
                  who: caster
                  options: *useless
                  flat: 1
                  random: true
                backlash: { type: backlash }
            zero:
              text: "The change falls short: {caster} gains 1 moderate mutation."
              effects:
                mutations:
                  type: picks
                  who: caster
                  options: *moderate
                  flat: 1
                  armorPick: Armor skin +2
                  armor: 2
            above:
              text: "{caster} gains {tier}."
              effects:
                mutations:
                  type: picks
                  who: caster
                  options:
                    - Wings
                    - Extra limbs
                    - Laser eyes
                    - Ice breath
                    - All-around vision
                    - Shocking hands
                    - Acid spit (Sorcery rating in feet)
                    - Chameleon skin
                    - Kinetic push on objects
                    - Armor skin +3
                  perTier: 1
                  armorPick: Armor skin +3
                  armor: 3
      - _id: spellResize00000
        name: Resize
        icon: resize
        system:
          identifier: resize
          description:
            <p>Grow or shrink. Each full 2 ft of growth gives +1 Physical, and −2 on opposed combat rolls that use
            Physical. Each full 2 ft of shrinking gives −1 Physical, and +2 on all opposed combat rolls.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 ft }
            - { words: 2 ft }
            - { words: 3 ft }
            - { words: 4 ft }
            - { words: 5 ft }
            - { words: 6 ft }
            - { words: 7 ft }
            - { words: 8 ft }
          outcomes:
            below:
              text: "The spell works the wrong way around."
              effects:
                size: { type: resize, who: caster, reversed: true }
                backlash: { type: backlash }
            zero:
              text: "{caster} grows or shrinks by {tier}, as intended."
              effects:
                size: { type: resize, who: caster }
                backlash: { type: backlash }
            above:
              text: "{caster} grows or shrinks by {tier}, as intended."
              effects:
                size: { type: resize, who: caster }
      - _id: spellWeaponAppen
        name: Weapon appendages
        icon: claw-slashes
        system:
          identifier: weapon-appendages
          description: <p>A limb becomes a blade, a club or a barb. It grows even when the spell fails.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: +3 to attacks }
            - { words: +6 to attacks }
            - { words: +9 to attacks }
            - { words: +12 to attacks }
            - { words: +15 to attacks }
            - { words: +18 to attacks }
            - { words: +21 to attacks }
            - { words: +24 to attacks }
          outcomes:
            below:
              text: A weapon tears its way out of {caster}, and gives {tier}.
              effects:
                weapon: { type: modifier, who: caster, scope: attack, perTier: 3 }
                backlash: { type: backlash }
            zero:
              text: "{caster} grows a weapon that gives {tier}."
              effects:
                weapon: { type: modifier, who: caster, scope: attack, perTier: 3 }
            above:
              text: "{caster} grows a weapon that gives {tier}, and {result} more for the result."
              effects:
                weapon: { type: modifier, who: caster, scope: attack, perTier: 3, perResult: 1 }
  - _id: folderElemental0
    name: Elemental
    defaults:
      system: { school: elemental }
    entries:
      - _id: spellManipAir000
        name: Manipulate air
        icon: whirlwind
        system:
          identifier: manipulate-air
          description: <p>Raise the wind, still it or turn it.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 10 mph }
            - { words: 20 mph }
            - { words: 30 mph }
            - { words: 40 mph }
            - { words: 50 mph }
            - { words: 60 mph }
            - { words: 70 mph }
            - { words: 80 mph }
          outcomes:
            below:
              text: The air does not answer.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                Within {radius} ft, {caster} turns the wind and changes its speed by up to {tier}, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Wind changed by up to {tier}, within {radius} ft
                backlash: { type: backlash }
            above:
              text:
                Within {radius} ft, {caster} turns the wind and changes its speed by up to {tier}, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Wind changed by up to {tier}, within {radius} ft
      - _id: spellManipEarth0
        name: Manipulate earth
        icon: stone-block
        system:
          identifier: manipulate-earth
          description: <p>Lift and shift soil, sand and stone.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 ft cube }
            - { words: 2 ft cube }
            - { words: 3 ft cube }
            - { words: 4 ft cube }
            - { words: 5 ft cube }
            - { words: 6 ft cube }
            - { words: 7 ft cube }
            - { words: 8 ft cube }
          outcomes:
            below:
              text: The earth stays where it is.
              effects:
                backlash: { type: backlash }
            zero:
              text: Within {radius} ft, {caster} moves earth, up to one {tier} at a time, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Moves one {tier} of earth, within {radius} ft
                backlash: { type: backlash }
            above:
              text: Within {radius} ft, {caster} moves earth, up to one {tier} at a time, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Moves one {tier} of earth, within {radius} ft
      - _id: spellManipFire00
        name: Manipulate fire
        icon: flame
        system:
          identifier: manipulate-fire
          description: <p>Feed or starve a fire that is already burning.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 ft across }
            - { words: 2 ft across }
            - { words: 3 ft across }
            - { words: 4 ft across }
            - { words: 5 ft across }
            - { words: 6 ft across }
            - { words: 7 ft across }
            - { words: 8 ft across }
          outcomes:
            below:
              text: The fire burns as before.
              effects:
                backlash: { type: backlash }
            zero:
              text: Within {radius} ft, {caster} grows or shrinks one fire by up to {tier}, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A fire changed by up to {tier}, within {radius} ft
                backlash: { type: backlash }
            above:
              text: Within {radius} ft, {caster} grows or shrinks one fire by up to {tier}, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A fire changed by up to {tier}, within {radius} ft
      - _id: spellManipGravit
        name: Manipulate gravity
        icon: falling
        system:
          identifier: manipulate-gravity
          description: <p>Change how hard things fall, and which way. The Earth pulls at 32 ft/s².</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 4 ft/s² }
            - { words: 8 ft/s² }
            - { words: 12 ft/s² }
            - { words: 16 ft/s² }
            - { words: 20 ft/s² }
            - { words: 24 ft/s² }
            - { words: 28 ft/s² }
            - { words: 32 ft/s² }
          outcomes:
            below:
              text: Down stays down.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                Within {radius} ft, {caster} changes gravity by up to {tier} in any direction, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Gravity changed by up to {tier}, within {radius} ft
                backlash: { type: backlash }
            above:
              text:
                Within {radius} ft, {caster} changes gravity by up to {tier} in any direction, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Gravity changed by up to {tier}, within {radius} ft
      - _id: spellManipLight0
        name: Manipulate light
        icon: sunbeams
        system:
          identifier: manipulate-light
          description: <p>Brighten or dim one source of light.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 30% }
            - { words: 40% }
            - { words: 50% }
            - { words: 60% }
            - { words: 70% }
            - { words: 80% }
            - { words: 90% }
            - { words: 100% }
          outcomes:
            below:
              text: The light does not flicker.
              effects:
                backlash: { type: backlash }
            zero:
              text: Within {radius} ft, {caster} brightens or dims one light by up to {tier}, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A light changed by up to {tier}, within {radius} ft
                backlash: { type: backlash }
            above:
              text: Within {radius} ft, {caster} brightens or dims one light by up to {tier}, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A light changed by up to {tier}, within {radius} ft
      - _id: spellManipSound0
        name: Manipulate sound
        icon: sound-waves
        system:
          identifier: manipulate-sound
          description: <p>Make one source of sound louder or quieter.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 30% }
            - { words: 40% }
            - { words: 50% }
            - { words: 60% }
            - { words: 70% }
            - { words: 80% }
            - { words: 90% }
            - { words: 100% }
          outcomes:
            below:
              text: The sound carries on as it was.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                Within {radius} ft, {caster} makes one sound up to {tier} louder or quieter, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A sound changed by up to {tier}, within {radius} ft
                backlash: { type: backlash }
            above:
              text:
                Within {radius} ft, {caster} makes one sound up to {tier} louder or quieter, until the scene ends or it is
                dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: A sound changed by up to {tier}, within {radius} ft
      - _id: spellManipWater0
        name: Manipulate water
        icon: wave-crest
        system:
          identifier: manipulate-water
          description: <p>Lift water, carry it or hold it back.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 ft cube }
            - { words: 2 ft cube }
            - { words: 3 ft cube }
            - { words: 4 ft cube }
            - { words: 5 ft cube }
            - { words: 6 ft cube }
            - { words: 7 ft cube }
            - { words: 8 ft cube }
          outcomes:
            below:
              text: The water slips away.
              effects:
                backlash: { type: backlash }
            zero:
              text: Within {radius} ft, {caster} moves water, up to one {tier} at a time, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Moves one {tier} of water, within {radius} ft
                backlash: { type: backlash }
            above:
              text: Within {radius} ft, {caster} moves water, up to one {tier} at a time, until the scene ends or it is dismissed.
              effects:
                control:
                  type: lasting
                  who: caster
                  text: Moves one {tier} of water, within {radius} ft
      - _id: spellProbeMind00
        name: Probe mind
        icon: psychic-waves
        system:
          identifier: probe-mind
          description:
            <p>Skim one thought from the surface of another mind. Only those who learn something are told what
            happened.</p>
          roll: opposed
          defense: { first: mental, second: mental }
          secret: true
          outcomes:
            below:
              text: ""
              effects:
                caster:
                  type: whisper
                  who: caster
                  text: "{caster} learns nothing from {target}."
                target:
                  type: whisper
                  who: target
                  text: "{target} feels that something is watching."
                backlash: { type: backlash }
            zero:
              text: ""
              effects:
                both:
                  type: whisper
                  who: both
                  text: "{caster} and {target} each learn one of the other's surface thoughts."
            above:
              text: ""
              effects:
                caster:
                  type: whisper
                  who: caster
                  text: "{caster} learns one surface thought of {target}."
      - _id: spellPsychicBlas
        name: Psychic blast
        icon: brain-freeze
        system:
          identifier: psychic-blast
          description: <p>Strike with thought alone, hard enough to throw a body backward.</p>
          roll: opposed
          defense: { first: mental, second: mental }
          outcomes:
            below:
              text: The blast rebounds, and knocks {caster} back {result} ft.
              effects:
                backlash: { type: backlash }
                knock: { type: push, who: caster, perResult: 1 }
            zero:
              text: The two minds collide. {caster} and {target} both reel, but neither gives ground.
            above:
              text: The blast knocks {target} back {result} ft.
              effects:
                blast: { type: damage, who: target, perResult: 1 }
                knock: { type: push, who: target, perResult: 1 }
      - _id: spellPsychicSurg
        name: Psychic surgery
        icon: brain-stem
        system:
          identifier: psychic-surgery
          description: <p>Lift a mental disorder from a patient who has one. It is an Elemental spell, but it rolls Spiritual.</p>
          trait: spiritual
          roll: tiered
          tn: 24
          tiers:
            - { words: 1 week, duration: week }
            - { words: 1 month, duration: month }
            - { words: 1 year, duration: year }
            - { words: a lifetime, duration: forever }
          asks: Which disorder?
          unanswered: their disorder
          outcomes:
            below:
              text: The mind of {target} is unchanged.
              effects:
                backlash: { type: backlash }
            zero:
              text: "{target} is free of {named} for {tier}."
              effects:
                cure:
                  type: lasting
                  who: target
                  text: Free of {named}
                  stacking: keep
                  duration: tier
                backlash: { type: backlash }
            above:
              text: "{target} is free of {named} for {tier}."
              effects:
                cure:
                  type: lasting
                  who: target
                  text: Free of {named}
                  stacking: keep
                  duration: tier
  - _id: folderWards00000
    name: Wards
    defaults:
      system: { school: wards }
    entries:
      - _id: spellBodyArmor00
        name: Body Armor
        icon: energy-shield
        system:
          identifier: body-armor
          description: <p>A ward that turns blows aside. The better the casting, the more it adds to your defense.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: The ward collapses as it forms.
              effects:
                backlash: { type: backlash }
            zero:
              text: The ward is too thin to add anything.
              effects:
                backlash: { type: backlash }
            above:
              text: "{caster} adds {result} to defense rolls against attacks."
              effects:
                ward: { type: modifier, who: caster, scope: defendAttack, perResult: 1 }
      - _id: spellDetectSorce
        name: Detect Sorcery
        icon: radar-sweep
        system:
          identifier: detect-sorcery
          description: <p>Sense every working of sorcery around you.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: "{caster} senses nothing."
              effects:
                backlash: { type: backlash }
            zero:
              text: "{caster} senses all sorcery within {radius} ft, until the scene ends or it is dismissed."
              effects:
                sense:
                  type: lasting
                  who: caster
                  text: Senses all sorcery within {radius} ft
                backlash: { type: backlash }
            above:
              text: "{caster} senses all sorcery within {radius} ft, until the scene ends or it is dismissed."
              effects:
                sense:
                  type: lasting
                  who: caster
                  text: Senses all sorcery within {radius} ft
      - _id: spellEnchant0000
        name: Enchant
        icon: magic-swirl
        system:
          identifier: enchant
          description:
            <p>Set a second spell into an item, to be used for as long as the enchantment lasts. Both spells are
            rolled, and neither may fail.</p>
          roll: tiered
          tn: 24
          tiers:
            - { words: 1 day, duration: day }
            - { words: 1 week, duration: week }
            - { words: 1 month, duration: month }
            - { words: 1 year, duration: year }
          asks: Which item?
          unanswered: an item
          outcomes:
            below:
              text: The spell will not stay in {named}.
              effects:
                backlash: { type: backlash }
            zero:
              text: "{caster} enchants {named} for {tier}."
              effects:
                enchantment: { type: store, duration: tier }
                backlash: { type: backlash }
            above:
              text: "{caster} enchants {named} for {tier}."
              effects:
                enchantment: { type: store, duration: tier }
      - _id: spellExorcism000
        name: Exorcism
        icon: ghost
        system:
          identifier: exorcism
          description: <p>Drive a spirit out of its host. Target the possessor, who defends, and who may find you a better home.</p>
          roll: opposed
          defense: { first: mental, second: spiritual }
          outcomes:
            below:
              text: "{target} holds on, and may take possession of {caster} as well."
              effects:
                risk: { type: status, who: caster, status: possessed, optional: true }
                backlash: { type: backlash }
            zero:
              text: "{target} holds on."
              effects:
                backlash: { type: backlash }
            above:
              text: "{target} is driven out, and the possession ends."
              effects:
                freed: { type: lift, who: host, status: possessed }
      - _id: spellMagicArmor0
        name: Magic armor
        icon: magic-shield
        system:
          identifier: magic-armor
          description: <p>A ward that turns sorcery aside. The better the casting, the more it adds to your defense.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: The ward collapses as it forms.
              effects:
                backlash: { type: backlash }
            zero:
              text: The ward is too thin to add anything.
              effects:
                backlash: { type: backlash }
            above:
              text: "{caster} adds {result} to defense rolls against spells."
              effects:
                ward: { type: modifier, who: caster, scope: defendSpell, perResult: 1 }
      - _id: spellLockUnlock0
        name: Lock/Unlock
        icon: padlock
        system:
          identifier: lock-unlock
          description: <p>Open or close a lock without its key.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: The lock does not move.
              effects:
                backlash: { type: backlash }
            zero:
              text: One lock within {radius} ft opens or closes, as {caster} wishes, and its pins are reset.
              effects:
                backlash: { type: backlash }
            above:
              text: One lock within {radius} ft opens or closes, as {caster} wishes, and its pins are reset.
      - _id: spellSealPortal0
        name: Seal portal
        icon: locked-door
        system:
          identifier: seal-portal
          description: <p>Hold a door, a gate or any other opening shut.</p>
          roll: fixed
          tn: 16
          asks: Which portal?
          unanswered: a portal
          outcomes:
            below:
              text: The seal does not take.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                "{caster} seals {named}, within {radius} ft, until the scene ends or it is dismissed. It is no harder to break
                down."
              effects:
                seal:
                  type: lasting
                  who: caster
                  text: Seals {named}
                  stacking: keep
                backlash: { type: backlash }
            above:
              text:
                "{caster} seals {named}, within {radius} ft, until the scene ends or it is dismissed. The TN to break it down
                rises by {result}."
              effects:
                seal:
                  type: lasting
                  who: caster
                  text: "Seals {named}: +{result} to the TN to break it"
                  stacking: keep
      - _id: spellSpellLink00
        name: Spell link
        icon: linked-rings
        system:
          identifier: spell-link
          description:
            <p>Tie a second spell to a place or an item, where it waits to go off once. Both spells are rolled, and
            neither may fail.</p>
          roll: fixed
          tn: 16
          asks: Which place or item?
          unanswered: the chosen place
          outcomes:
            below:
              text: The link snaps, and the spell goes off at once at {named}.
              effects:
                release: { type: release }
                backlash: { type: backlash }
            zero:
              text: The spell waits in {named} until it is triggered.
              effects:
                link: { type: store, once: true, duration: forever }
                backlash: { type: backlash }
            above:
              text: The spell waits in {named} until it is triggered.
              effects:
                link: { type: store, once: true, duration: forever }
  - _id: folderConjuring0
    name: Conjuring
    defaults:
      system: { school: conjuring }
    entries:
      - _id: spellCharmAnimal
        name: Charm animal
        icon: paw-heart
        system:
          identifier: charm-animal
          description: <p>Win an animal's trust. It adds 3 to its defense.</p>
          roll: opposed
          defense: { first: social, second: mental, bonus: 3 }
          outcomes:
            below:
              text: "{target} turns hostile toward {caster}."
              effects:
                attitude: { type: disposition, disposition: hostile }
                backlash: { type: backlash }
            zero:
              text: "{target} becomes neutral toward {caster}, even if they were friends before."
              effects:
                attitude: { type: disposition, disposition: neutral }
            above:
              text: "{target} becomes friendly toward {caster}."
              effects:
                attitude: { type: disposition, disposition: friendly }
      - _id: spellCharmMonste
        name: Charm monster
        icon: monster-grasp
        system:
          identifier: charm-monster
          description: <p>Make a friend of something monstrous. It adds 12 to its defense.</p>
          roll: opposed
          defense: { first: social, second: mental, bonus: 12 }
          outcomes:
            below:
              text: "{target} turns hostile toward {caster}."
              effects:
                attitude: { type: disposition, disposition: hostile }
                backlash: { type: backlash }
            zero:
              text: "{target} becomes neutral toward {caster}, even if they were friends before."
              effects:
                attitude: { type: disposition, disposition: neutral }
            above:
              text: "{target} becomes friendly toward {caster}."
              effects:
                attitude: { type: disposition, disposition: friendly }
      - _id: spellCharmPerson
        name: Charm person
        icon: charm
        system:
          identifier: charm-person
          description: <p>Make a person think well of you. They add 6 to their defense.</p>
          roll: opposed
          defense: { first: social, second: mental, bonus: 6 }
          outcomes:
            below:
              text: "{target} turns hostile toward {caster}."
              effects:
                attitude: { type: disposition, disposition: hostile }
                backlash: { type: backlash }
            zero:
              text: "{target} becomes neutral toward {caster}, even if they were friends before."
              effects:
                attitude: { type: disposition, disposition: neutral }
            above:
              text: "{target} becomes friendly toward {caster}."
              effects:
                attitude: { type: disposition, disposition: friendly }
      - _id: spellClairaudien
        name: Clairaudience
        icon: human-ear
        system:
          identifier: clairaudience
          description: <p>Listen from a place where you are not.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: No ear forms.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                "{caster} hears through an invisible ear, until the scene ends or it is dismissed. A move action carries it {walk}
                yd, and it stays within {radius} ft."
              effects:
                sensor:
                  type: lasting
                  who: caster
                  text: An invisible ear within {radius} ft, which moves {walk} yd for an action
                backlash: { type: backlash }
            above:
              text:
                "{caster} hears through an invisible ear, until the scene ends or it is dismissed. A move action carries it {walk}
                yd, and it stays within {radius} ft."
              effects:
                sensor:
                  type: lasting
                  who: caster
                  text: An invisible ear within {radius} ft, which moves {walk} yd for an action
      - _id: spellClairvoyanc
        name: Clairvoyance
        icon: all-seeing-eye
        system:
          identifier: clairvoyance
          description: <p>Watch from a place where you are not.</p>
          roll: fixed
          tn: 16
          outcomes:
            below:
              text: No eye forms.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                "{caster} sees through an invisible eye, until the scene ends or it is dismissed. A move action carries it {walk}
                yd, and it stays within {radius} ft."
              effects:
                sensor:
                  type: lasting
                  who: caster
                  text: An invisible eye within {radius} ft, which moves {walk} yd for an action
                backlash: { type: backlash }
            above:
              text:
                "{caster} sees through an invisible eye, until the scene ends or it is dismissed. A move action carries it {walk}
                yd, and it stays within {radius} ft."
              effects:
                sensor:
                  type: lasting
                  who: caster
                  text: An invisible eye within {radius} ft, which moves {walk} yd for an action
      - _id: spellSummonCreat
        name: Summon creature
        icon: pentacle
        system:
          identifier: summon-creature
          description: <p>Call a creature to you against its will. Pick it from the world or a compendium; the GM places it.</p>
          roll: opposed
          defense: { first: social, second: spiritual }
          outcomes:
            below:
              text: "{target} refuses the call."
              effects:
                backlash: { type: backlash }
            zero:
              text: "{target} appears within {radius} ft of {caster}, until the scene ends or it is dismissed."
              effects:
                creature: { type: creature }
                backlash: { type: backlash }
            above:
              text: "{target} appears within {radius} ft of {caster}, until the scene ends or it is dismissed."
              effects:
                creature: { type: creature }
      - _id: spellSummonItem0
        name: Summon item
        icon: magic-hat
        system:
          identifier: summon-item
          description: <p>Call an object out of nowhere. The larger it is, the harder the call.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: Held in one hand }
            - { words: Held in two hands }
            - { words: The size of your body }
            - { words: The size of a car }
            - { words: The size of a small house }
            - { words: The size of a house }
            - { words: The size of a jumbo jet }
            - { words: The size of a warehouse }
          asks: Which item?
          unanswered: an item
          outcomes:
            below:
              text: Nothing appears.
              effects:
                backlash: { type: backlash }
            zero:
              text: "{caster} makes {named} appear within {radius} ft."
              effects:
                item: { type: item }
                backlash: { type: backlash }
            above:
              text: "{caster} makes {named} appear within {radius} ft."
              effects:
                item: { type: item }
      - _id: spellSummonPorta
        name: Summon portal
        icon: magic-portal
        system:
          identifier: summon-portal
          description: <p>Open a door to any spot within your sorcery radius. You can hold only one open at a time.</p>
          roll: fixed
          tn: 16
          asks: Where does it lead?
          unanswered: a chosen spot
          outcomes:
            below:
              text: A portal swallows {caster}, and opens again at a random spot within {radius} ft.
              effects:
                backlash: { type: backlash }
            zero:
              text:
                A portal opens to {named}, within {radius} ft. It stays until the scene ends, {caster} opens another, or {caster}
                closes it on a later turn.
              effects:
                portal:
                  type: lasting
                  who: caster
                  text: An open portal to {named}, within {radius} ft
                backlash: { type: backlash }
            above:
              text:
                A portal opens to {named}, within {radius} ft. It stays until the scene ends, {caster} opens another, or {caster}
                closes it on a later turn.
              effects:
                portal:
                  type: lasting
                  who: caster
                  text: An open portal to {named}, within {radius} ft
  - _id: folderManifestat
    name: Manifestation
    defaults:
      system: { school: manifestation }
    entries:
      - _id: spellBless000000
        name: Bless
        icon: angel-wings
        system:
          identifier: bless
          description: "<p>Lend someone second chances: once a round they may reroll an action roll, and keep either roll.</p>"
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 reroll }
            - { words: 2 rerolls }
            - { words: 3 rerolls }
            - { words: 4 rerolls }
            - { words: 5 rerolls }
            - { words: 6 rerolls }
            - { words: 7 rerolls }
            - { words: 8 rerolls }
          outcomes:
            below:
              text: The blessing sours. The GM may make {target} reroll one action roll and keep the lower.
              effects:
                jinx: { type: charges, who: target, label: Soured blessing, charge: forcedReroll, flat: 1 }
            zero:
              text: "{target} may reroll one action roll, and keep either roll."
              effects:
                luck: { type: charges, who: target, charge: reroll, flat: 1 }
            above:
              text: "{target} has {tier}, at most one a round, and keeps either roll."
              effects:
                luck: { type: charges, who: target, charge: reroll, perTier: 1 }
      - _id: spellControlChan
        name: Control chance
        icon: coinflip
        system:
          identifier: control-chance
          description: <p>Decide how dice and coins land in the story. It has no hold on action rolls.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 die or coin }
            - { words: 2 dice or coins }
            - { words: 3 dice or coins }
            - { words: 4 dice or coins }
            - { words: 5 dice or coins }
            - { words: 6 dice or coins }
            - { words: 7 dice or coins }
            - { words: 8 dice or coins }
          outcomes:
            below:
              text: "Chance rebels: {tier} will land the opposite of the way {caster} wants."
              effects:
                backlash: { type: backlash }
            zero:
              text: "{caster} decides the fall of {tier} within {radius} ft."
              effects:
                control: { type: charges, who: caster, charge: use, perTier: 1 }
                backlash: { type: backlash }
            above:
              text: "{caster} decides the fall of {tier} within {radius} ft."
              effects:
                control: { type: charges, who: caster, charge: use, perTier: 1 }
      - _id: spellCurse000000
        name: Curse
        icon: voodoo-doll
        system:
          identifier: curse
          description:
            <p>Dog someone with bad luck on every action roll. If it fails, you share it. Only the worst curse on
            anyone counts.</p>
          roll: opposed
          defense: { first: providential, second: mental }
          outcomes:
            below:
              text: "The curse clings to both: {caster} and {target} take −{result} on action rolls."
              effects:
                curse: { type: modifier, who: both, scope: rolls, perResult: -1, stacking: worst }
            zero:
              text: The curse brushes {target}, too weak to cost anything.
            above:
              text: "{target} takes −{result} on action rolls."
              effects:
                curse: { type: modifier, who: target, scope: rolls, perResult: -1, stacking: worst }
      - _id: spellExchange000
        name: Exchange
        icon: card-exchange
        system:
          identifier: exchange
          description: <p>Interrupt someone's action roll, and trade your dice for theirs. Modifiers stay where they are.</p>
          roll: opposed
          defense: { first: providential, second: spiritual }
          outcomes:
            below:
              text: "{target} gets the higher of the two sets of dice."
              effects:
                dice: { type: exchange, reversed: true }
                backlash: { type: backlash }
            zero:
              text: The dice stay as they fell.
            above:
              text: "{target} must use the dice that {caster} rolled."
              effects:
                dice: { type: exchange }
      - _id: spellInnocuous00
        name: Innocuous
        icon: hooded-figure
        system:
          identifier: innocuous
          description: <p>Become so easy to overlook that actions aimed at you go elsewhere.</p>
          roll: tiered
          tn: 6
          tiers:
            - { words: 1 action avoided }
            - { words: 2 actions avoided }
            - { words: 3 actions avoided }
            - { words: 4 actions avoided }
            - { words: 5 actions avoided }
            - { words: 6 actions avoided }
            - { words: 7 actions avoided }
            - { words: 8 actions avoided }
          outcomes:
            below:
              text: For a round, every action is aimed at {caster}.
              effects:
                conspicuous:
                  type: lasting
                  who: caster
                  label: Conspicuous
                  text: The target of every action
                  duration: round
            zero:
              text: "{caster} slips from notice, but people grow suspicious: {tier}."
              effects:
                unseen: { type: charges, who: caster, charge: avoid, perTier: 1 }
            above:
              text: "{caster} slips from notice: {tier}."
              effects:
                unseen: { type: charges, who: caster, charge: avoid, perTier: 1 }
      - _id: spellPact0000000
        name: Pact
        icon: shaking-hands
        system:
          identifier: pact
          description:
            <p>Bind someone to services that they have agreed to, however casually. Kept, the pact blesses them for a
            day. Broken, it looses a spell of your choice on them. What happens at 0 and below is a house rule.</p>
          roll: tiered
          tn: 12
          tiers:
            - { words: 1 service }
            - { words: 2 services }
            - { words: 3 services }
            - { words: 4 services }
            - { words: 5 services }
            - { words: 6 services }
            - { words: 7 services }
            - { words: 8 services }
          asks: By when?
          unanswered: to be agreed
          outcomes:
            below:
              text: No pact is made with {target}.
              effects:
                backlash: { type: backlash }
            zero:
              text: "{target} is bound to {tier}, and senses the magic in the bargain."
              effects:
                pact: { type: pact }
            above:
              text: "{target} is bound to {tier}."
              effects:
                pact: { type: pact }
      - _id: spellTransport00
        name: Transport
        icon: teleport
        system:
          identifier: transport
          description: <p>Move up to five objects across your sorcery radius in an instant, or one unwilling target, who
            defends.</p>
          roll: either
          tn: 16
          tiers:
            - { words: 1 object }
            - { words: 2 objects }
            - { words: 3 objects }
            - { words: 4 objects }
            - { words: 5 objects }
          defense: { first: providential, second: spiritual }
          outcomes:
            below:
              text: "{caster} loses hold, and sends {tier} to a random spot within {radius} ft."
              effects:
                backlash: { type: backlash }
            zero:
              text: "{caster} sends {tier} to a chosen spot within {radius} ft."
            above:
              text: "{caster} sends {tier} to a chosen spot within {radius} ft."
      - _id: spellTimeDilatio
        name: Time dilation
        icon: sands-of-time
        system:
          identifier: time-dilation
          description:
            <p>Stretch your seconds, and act more often than anyone should. Anything short of success slows you
            instead.</p>
          roll: tiered
          tn: 16
          tiers:
            - { words: 1 action }
            - { words: 2 actions }
            - { words: 3 actions }
            - { words: 4 actions }
            - { words: 5 actions }
          outcomes:
            below:
              text: "Time drags: {caster} loses {tier} for a round."
              effects:
                slowed: { type: modifier, who: caster, scope: actions, perTier: -1, duration: round }
                backlash: { type: backlash }
            zero:
              text: "Time drags: {caster} loses {tier} for a round."
              effects:
                slowed: { type: modifier, who: caster, scope: actions, perTier: -1, duration: round }
            above:
              text: "{caster} gains {tier} each round."
              effects:
                haste: { type: modifier, who: caster, scope: actions, perTier: 1 }
