# Costs come from a fan's table. `secondary_source` marks those that no profile in the rulebook confirms.
game: asobh
abilities:
  - name: Alter Terrain
    type: spell
    cost: 12
    secondary_source: [cost]
    spell_tags: [Enchantment, Variable Area]
    summary: Turns an area into broken terrain.
    text: Normal ground in the area becomes broken terrain of a kind that the caster picks.
    backfire: A Short area round the caster turns to broken terrain, of a kind that the opponent picks.

  - name: Aura of Terror
    type: spell
    cost: 8
    secondary_source: [cost]
    spell_tags: [Variable Area, Centered on Caster, Affects Only Living Targets, Resisted]
    summary: Living models near the caster resist or test Morale.
    text: Each model in the area that fails to resist tests Morale.
    backfire: Every foe is Fearless for the rest of the game.
    see_also: [Fearless]
    combat: {cast: {effect: morale, backfire: emboldens}}

  - name: Blast
    type: spell
    cost: 5
    spell_tags: [Attack, Variable Range, Extended Range, LoS Required, No Target Restriction, Bypass Armor]
    summary: Ranged attack at Combat = Power, ignoring armour.
    text: A ranged attack with Combat equal to Power, and no penalty against Incorporeal or Swarm targets.
    backfire: No casting for a full turn.
    combat: {cast: {effect: attack, backfire: silenced-a-turn}}

  - name: Break Enchantment
    type: spell
    cost: 5
    secondary_source: [cost]
    spell_tags: [Cast into Melee, No Target Restriction, Extended Range, Variable Range]
    summary: Opposed roll to end an Enchantment.
    text: "Pick an Enchantment. Each side rolls a die and adds its spell's Power: if this spell scores higher, the Enchantment ends. If not, you may try again later."
    backfire: A friend of the caster's choice tests Morale.

  - name: Counter-spell
    type: spell
    cost: 14
    secondary_source: [cost]
    spell_tags: [Battlefield, LoS Required]
    summary: Opposed roll to cancel a foe's spell as it is cast.
    text: "A free action, when a foe in line of sight casts a spell. Roll Quality on one to three dice: the successes are this spell's Power. Each side rolls a die and adds its spell's Power: if this spell scores higher, the other is cancelled. The caster cannot then react or cast again this turn."
    backfire: A Combat 2 fire attack hits the caster.
    combat: {cast: {effect: counter, backfire_attack: 2}}

  - name: Courage
    type: spell
    cost: 7
    secondary_source: [cost]
    spell_tags: [Enchantment, Variable Range, Variable Area, Centered on Caster, Affects Only Living Targets, Affects Only Friends]
    summary: Living friends nearby are Steadfast this turn.
    text: Until the turn ends, friends in range are Steadfast (no further gain if they were already) and ignore Coward.
    backfire: The caster is alight. It either drops Prone for free, or takes a Combat 2 attack and the fire dies when the turn ends.
    see_also: [Steadfast]

  - name: Fear
    type: spell
    cost: 5
    secondary_source: [cost]
    spell_tags: [Variable Range, LoS Required, Affects Only Living Targets, Resisted]
    summary: One living target resists or tests Morale.
    text: One target tests Morale at once if it fails to resist. Fearless models are immune.
    backfire: The caster tests Morale.
    combat: {cast: {effect: morale, backfire: morale}}

  - name: Fireball
    type: spell
    cost: 14
    spell_tags: [Attack, Area (Short), Variable Range, Extended Range, LoS Required, Holdable]
    summary: Fire attack at Power +1 on all in a Short area.
    text: A fire attack with Combat equal to Power +1 hits every model in the area. Lethal to a Wall of Ice or an ice elemental; harmless to a Wall of Fire.
    backfire: The caster cannot use Break Enchantment again this game.
    combat: {cast: {effect: attack, bonus: 1}}

  - name: Flame Jet
    type: spell
    cost: 9
    secondary_source: [cost]
    spell_tags: [Attack, Variable Range, LoS Required]
    summary: Fire attack at Power +1.
    text: An attack with Combat equal to Power +1, which sets flammable scenery alight. Lethal to a Wall of Ice or an ice elemental.
    backfire: A Combat 1 fire attack hits the caster.
    combat: {cast: {effect: attack, bonus: 1, backfire_attack: 1}}

  - name: Flaming Touch
    type: spell
    cost: 5
    spell_tags: [Melee, Holdable]
    summary: Adds Power to the next melee attack.
    text: The caster adds Power to its next melee attack, unless the foe is a creature of fire.
    backfire: The caster cannot cast again this game.
    combat: {cast: {effect: melee-bonus, backfire: silenced}}

  - name: Hailstorm
    type: spell
    cost: 10
    secondary_source: [cost]
    spell_tags: [Weather, Battlefield, Enchantment]
    summary: Unsheltered models are hit on a 1 each turn.
    text: As each turn starts, roll a die for every model without shelter, the caster too, but not elementals. On a 1 it suffers an attack with Combat equal to Power -1. Ends when dispelled, or after a full turn in which nobody is hit.
    combat: {cast: {effect: hail, bonus: -1, spares: [Elementals]}}

  - name: Lightning
    type: spell
    cost: 14
    spell_tags: [Attack, Variable Range, Extended Range, LoS Required, Bypass Armor]
    summary: Attack at Power +1 that ignores armour and jumps on.
    text: An attack on one model with Combat equal to Power +1. If it has an effect, it jumps to a model that the target touches or recoils into, along a path that the caster picks, until it fails or all have been hit.
    backfire: The caster is an Easy Target for the rest of the game.
    see_also: [Easy Target]
    combat: {cast: {effect: attack, bonus: 1, backfire: easy-target}}

  - name: Mind Control
    type: spell
    cost: 30
    secondary_source: [cost]
    spell_tags: [Variable Range, LoS Required, Resisted, Affects Only Living Targets, Enchantment]
    summary: One living foe resists or changes sides.
    text: A foe that fails to resist is yours until the caster suffers a backfire, falls Prone, goes Out-of-Action or casts this spell again. One model at a time. Meanwhile it counts as Out-of-Action for Morale.
    backfire: The caster goes Out-of-Action unless it passes a Quality roll.
    combat: {cast: {effect: disabled, backfire: quality-or-out}}

  - name: Mist
    type: spell
    cost: 10
    spell_tags: [Weather, Battlefield, Enchantment]
    summary: Cuts sight to Long, Medium or Short.
    text: Nobody sees further than Long at Power 1, Medium at Power 2 or Short at Power 3.
    backfire: The caster has no line of sight for two turns.
    combat: {cast: {effect: weather, limits_range: true}}

  - name: Protection From Arrows
    type: spell
    cost: 3
    secondary_source: [cost]
    spell_tags: [Enchantment, Self, Shell]
    summary: The caster ignores non-magical ranged attacks.
    text: Non-magical ranged attacks cannot harm the caster, who still shoots and casts freely. Ends when dispelled or when the caster falls Prone.
    backfire: A Combat 1 attack hits the caster.
    combat: {cast: {effect: missile-shield, backfire_attack: 1}}

  - name: Rain
    type: spell
    cost: 10
    secondary_source: [cost]
    spell_tags: [Weather, Battlefield, Enchantment]
    summary: All shooting is at -1, with less range.
    text: Every ranged attack gets -1 and reaches only Long at Power 1, Medium at Power 2 or Short at Power 3. An Animal or Mounted model tests Morale if its activation shows a double 1.
    backfire: A Combat 3 lightning attack hits the caster.
    combat: {cast: {effect: weather, bonus: -1, limits_range: true, backfire_attack: 3}}

  - name: Sleep
    type: spell
    cost: 15
    spell_tags: [Variable Range, Resisted, LoS Required, Affects Only Living Targets]
    summary: One living target resists or is Sleeping.
    text: A target that fails to resist is Sleeping.
    backfire: The caster is Sleeping.
    combat: {cast: {effect: disabled, backfire: disabled}}

  - name: Slowdown
    type: spell
    cost: 9
    secondary_source: [cost]
    spell_tags: [Variable Range, Resisted, LoS Required, Enchantment]
    summary: The target resists or gains Slow or Short Move.
    text: A target that fails to resist gains Slow or Short Move, as the caster picks, until the spell is broken. One that has either already can be given the other.
    backfire: The caster is Slow until the spell is broken.
    see_also: [Short Move, Slow]
    combat: {cast: {effect: slowed, backfire: slowed}}

  - name: Snowstorm
    type: spell
    cost: 11
    secondary_source: [cost]
    spell_tags: [Weather, Battlefield, Enchantment]
    summary: All shooting is at -1, with less range; later, slippery ground.
    text: Every ranged attack gets -1 and reaches only Long at Power 1, Medium at Power 2 or Short at Power 3. After three full turns, a model that moves three times in a turn rolls Quality on one die for each Power, and on a failure ends its last move Prone.
    backfire: Snow buries the caster and all touching it. Each must be dug out (a 4-action Task) before doing anything else, cannot be attacked, and goes Out-of-Action if buried more than 6 turns. Fireball, Flaming Touch or Wall of Fire frees it.
    combat: {cast: {effect: weather, bonus: -1, limits_range: true, backfire: buried}}

  - name: Summon Warrior
    type: spell
    cost: 25
    secondary_source: [cost]
    spell_tags: [Summoning, Variable Range]
    summary: Summons a model of up to 30, 50 or 100 points.
    text: A model of the caster's race and roster appears in range and fights for you. It costs at most 30 points at Power 1, 50 at Power 2 or 100 at Power 3. Summoned creatures cannot cast this, bar some major demons.
    backfire: The opponent places a model of up to 50 points from the caster's roster, and commands it for 3 turns; then it vanishes.

  - name: Switcheroo
    type: spell
    cost: 12
    secondary_source: [cost]
    spell_tags: [Variable Range, LoS Required, Cast into Melee]
    summary: Two other models swap places.
    text: Two models in range and line of sight, neither of them the caster, swap places with no roll. This gives no Free Hack and no ambush bonus.
    backfire: The caster swaps places with any model that the opponent picks.

  - name: Transfix
    type: spell
    cost: 10
    secondary_source: [cost]
    spell_tags: [Enchantment, Ranged, LoS Required, No Target Restriction, Cast into Melee, Affects Only Living Targets, Resisted]
    summary: One living target resists or is Transfixed.
    text: A target that fails to resist is Transfixed. It is freed by Break Enchantment, or when the caster goes Out-of-Action or leaves the table.
    backfire: The caster is Transfixed.
    combat: {cast: {effect: disabled, backfire: disabled}}

  - name: Tremor
    type: spell
    cost: 15
    secondary_source: [cost]
    spell_tags: [Battlefield, Resisted]
    summary: All on the ground resist or fall Prone.
    text: "Every model without Flying, the caster too, falls Prone if it fails to resist. Roll a die for each large tree and building: on Power or less it collapses into rubble or a linear obstacle. A model beside a large tree, or in or beside a building, suffers a Free Hack with Combat equal to Power."
    backfire: The caster falls Prone.
    combat: {cast: {effect: prone, spares_flying: true, backfire: prone}}

  - name: Trip
    type: spell
    cost: 12
    secondary_source: [cost]
    spell_tags: [Cast into Melee, LoS Required, Variable Range, Resisted]
    summary: The target resists or falls Prone.
    text: A target that fails to resist falls Prone. At a cliff edge it falls the full height; on a gentle slope it rolls to the bottom unhurt.
    backfire: The caster falls Prone.
    combat: {cast: {effect: prone, backfire: prone}}

  - name: Turn to Stone
    type: spell
    cost: 14
    secondary_source: [cost]
    spell_tags: [Variable Range, Resisted, Affects Only Living Targets, LoS Required]
    summary: One living target resists or is Turned to Stone.
    text: A target that fails to resist is Turned to Stone.
    backfire: The caster is Turned to Stone for three full turns.
    combat: {cast: {effect: disabled, backfire: disabled}}

  - name: Unsummon
    type: spell
    cost: 5
    secondary_source: [cost]
    spell_tags: [Variable Range, Resisted, LoS Required]
    summary: Banishes a summoned creature, illusion or Wall.
    text: One summoned creature, illusion or Wall vanishes, even one brought by the scenario, a backfire, an item or a magic fluctuation. It resists with the Power that summoned it, or 2 if that is unknown.
    backfire: All the caster's Walls vanish. If it has none, it can raise none this game.

  - name: Wall of Bedazzlement
    type: spell
    cost: 20
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall, Affects Only Living Targets]
    summary: A Wall that distracts and sends models astray.
    text: An insubstantial Wall with Combat equal to Power. It blocks everyone's shots and spells. Within Short of it, only the caster may make an Aimed Shot, Power Blow or Task roll. A model moving through stops at it, then goes Short in a random direction, never into contact with the caster. Artificial and Undead models pass freely.
    backfire: The caster tests Morale.

  - name: Wall of Bones
    type: spell
    cost: 20
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall]
    summary: A Wall that ignores damage on 5+.
    text: "A Wall that blocks line of sight for shots and spells, and can be climbed. Roll a die for each hit on it: 5+ cancels the hit."
    backfire: A bony hand holds the caster until it completes a 2-action Task. It cannot move, loses Acrobat and Difficult Target, and attacks on it get +1.

  - name: Wall of Fear
    type: spell
    cost: 12
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall, Affects Only Living Targets, Resisted]
    summary: A Wall that makes models near it test Morale.
    text: An insubstantial Wall with Combat equal to Power +1, which blocks line of sight for shots and spells. Any model but the caster that is within Short of it, or ends a move there, tests Morale if it fails to resist.
    backfire: The caster recoils Short, whichever way the opponent picks.

  - name: Wall of Fire
    type: spell
    cost: 12
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall]
    summary: A Wall that burns those who cross it.
    text: An insubstantial Wall, never placed across water. It blocks no line of sight, but shots through it get -1, except Fireballs. Crossing it means an attack with Combat equal to Power +1, except for fire elementals. It melts an adjacent Wall of Ice and is put out by an adjacent Wall of Water. As each turn ends, an adjacent Wall of Wood becomes a Wall of Fire 2 times in 6.
    backfire: A Combat 2 fire attack hits the caster.

  - name: Wall of Ice
    type: spell
    cost: 6
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall]
    summary: A Wall that stops missiles but not spells.
    text: A Wall with Combat equal to Power +1, which cannot be climbed. It blocks line of sight for non-magical attacks only. A Fireball hit or an adjacent Wall of Fire destroys it. Raised on water, it freezes all water within Short.
    backfire: The caster is frozen solid. Freeing it is a 4-action Task.

  - name: Wall of Water
    type: spell
    cost: 10
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall]
    summary: A Wall that stops fire and batters those who cross it.
    text: This Wall blocks no line of sight, but shots through it get -1, and fire attacks cannot pass. Crossing it means an attack with Combat equal to Power +1, except for Amphibious models and water elementals. It destroys any fire or ember elemental that touches it.
    backfire: The caster falls Prone.

  - name: Wall of Wood
    type: spell
    cost: 6
    secondary_source: [cost]
    spell_tags: [LoS Required, Variable Range, Summoning, Wall]
    summary: A Wall that Foresters walk through.
    text: A Wall that blocks line of sight for spells and non-magical attacks. It can be climbed, and a Forester walks through. It becomes a Wall of Fire 2 times in 6 when a Fireball hits it, and as each turn ends beside a Wall of Fire.
    backfire: Roots hold the caster until it completes a 2-action Task. It cannot move, and attacks on it get +1.

  - name: Windstorm
    type: spell
    cost: 11
    secondary_source: [cost]
    spell_tags: [Weather, Battlefield, Enchantment]
    summary: Non-magical shots get -1 for each Power; flyers land.
    text: Until dispelled, non-magical ranged attacks get -1 for each Power. Smoke clears, and Flying models must land.
    backfire: The caster falls Prone unless it passes a Quality roll.
    combat: {cast: {effect: weather, bonus: -1, for_each_power: true, backfire: quality-or-prone}}

  # The rulebook has no entry for these four.
  - name: Animate Wall
    type: spell
    cost: 10
    secondary_source: [cost]

  - name: Anti-magic Shell
    type: spell
    cost: 25
    secondary_source: [cost]

  - name: Wall of Iron
    type: spell
    cost: 11
    secondary_source: [cost]

  - name: Wall of Stone
    type: spell
    cost: 9
    secondary_source: [cost]
