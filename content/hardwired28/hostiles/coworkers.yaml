game: hardwired28
factions:
  - name: Coworkers
    colour: '#756000'
    interrogate: true
    behaviour: [Normal Coworkers, Attacked Coworkers]
    translations: {ru: {name: Коллеги}}
    rules:
      - name: Cooperate
        text: +1 DT to Interrogate this Coworker until the next round ends.
        outcome: {}
        translations: {ru: {name: Содействие, text: +1 ст. к допросу этого коллеги до конца следующего раунда.}}
      - name: Hostile
        text: Mark a Coworker that is attacked. From then on it uses the Attacked grid.
        fight: []
        translations:
          ru:
            name: Враждебный
            text: Отметьте атакованного коллегу. Дальше он действует по таблице атакованных.

profiles:
  - name: Shift Drone
    type: hostile
    faction: Coworkers
    roll: 1
    tier: swarm
    spawn: [2, 2]
    combat: 2d4
    defense: 2d4
    wits: 2d10
    health: 8
    move: 4
    attacks: [{name: Tired Fists, type: melee, damage: d4, damage_type: blunt}]
  - name: Temp
    type: hostile
    faction: Coworkers
    roll: 2
    tier: swarm
    spawn: [2, 2]
    combat: 2d4
    defense: 2d4
    wits: 2d10
    health: 8
    move: 5
    attacks: [{name: Emergency Flare, type: ranged, damage: d4, damage_type: energy}]
  - name: Commuter
    type: hostile
    faction: Coworkers
    roll: 3
    tier: normal
    spawn: [4]
    combat: 2d4
    defense: 2d6
    wits: 2d8
    health: 8
    move: 7
    attacks: [{name: Walking Cane, type: melee, damage: d4, damage_type: blunt}]
  - name: Data Clerk
    type: hostile
    faction: Coworkers
    roll: 4
    tier: normal
    spawn: [3]
    combat: 2d4
    defense: 2d6
    wits: 2d8
    health: 10
    move: 5
    attacks: [{name: Stun Gun, type: ranged, damage: d4, damage_type: energy}]
  - name: Middle Manager
    type: hostile
    faction: Coworkers
    roll: 5
    tier: elite
    spawn: [2]
    combat: 2d8
    defense: 2d8
    wits: 2d6
    health: 10
    move: 5
    attacks: [{name: Stun Baton, type: melee, damage: d6, damage_type: static}]
  - name: Assistant to the Regional Manager
    type: hostile
    faction: Coworkers
    roll: 6
    tier: elite
    spawn: [2]
    combat: 2d10
    defense: 2d8
    wits: 2d6
    health: 8
    move: 6
    attacks: [{name: Holdout Pistol, type: ranged, damage: d4, damage_type: projectile}]
