game: hardwired28
factions:
  - name: Scrapers
    colour: '#8a4b12'
    behaviour: [Hostile Behaviour]
    translations: {ru: {name: Старьёвщики}}
    rules:
      - name: Opportunists
        text: +1 DT Combat if the target is wounded.
        fight: [{combat: +1, when: enemy_wounded}]
        translations: {ru: {name: Стервятники, text: 'Бой +1 ст., если цель ранена.'}}

profiles:
  - name: Gutter Runner
    type: hostile
    faction: Scrapers
    roll: 1
    tier: swarm
    spawn: [4, 4]
    combat: 2d6
    defense: 2d4
    wits: 2d4
    health: 6
    move: 5
    attacks: [{name: Zip Gun, type: ranged, damage: d4, damage_type: projectile}]
  - name: Cable Rat
    type: hostile
    faction: Scrapers
    roll: 2
    tier: swarm
    spawn: [2, 2]
    combat: 2d6
    defense: 2d6
    wits: 2d4
    health: 8
    move: 4
    attacks: [{name: Sharpened Cable, type: melee, damage: d4, damage_type: bladed}]
  - name: Picker
    type: hostile
    faction: Scrapers
    roll: 3
    tier: normal
    spawn: [3]
    combat: 2d4
    defense: 2d4
    wits: 2d6
    health: 10
    move: 5
    attacks: [{name: Junk Launcher, type: ranged, damage: d4, damage_type: projectile}]
  - name: Pit Boss
    type: hostile
    faction: Scrapers
    roll: 4
    tier: normal
    spawn: [2]
    combat: 2d8
    defense: 2d6
    wits: 2d4
    health: 12
    move: 5
    attacks: [{name: Power Chain, type: melee, damage: d6, damage_type: blunt}]
  - name: Rogue Broadcaster
    type: hostile
    faction: Scrapers
    roll: 5
    tier: elite
    spawn: [1]
    combat: 2d6
    defense: 2d4
    wits: 2d8
    health: 12
    move: 5
    attacks: [{name: Static Burst, type: power, damage: d6, damage_type: broadcast}]
  - name: Repo Man
    type: hostile
    faction: Scrapers
    roll: 6
    tier: elite
    spawn: [1]
    combat: 2d8
    defense: 2d6
    wits: 2d8
    health: 14
    move: 5
    attacks: [{name: Impound Claw, type: melee, damage: d6, damage_type: blunt}]
