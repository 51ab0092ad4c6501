game: hardwired28
profiles:
  - name: Boss
    type: contract
    health: 16
    move: 4
    weapons: both
    max_armour: heavy
    max: 1
    boss: true
    raises: 1
    text: If this model goes Out of Action, the squad tests Morale.
  - name: Brute
    type: contract
    health: 14
    move: 3
    weapons: melee
    max_armour: heavy
    max: 2
    modifiers: {melee_damage: +1}
    ignores_armour_penalty: true
  - name: Veteran
    type: contract
    health: 13
    move: 4
    weapons: both
    max_armour: medium
    max: 2
    text: +1 DT Defense while under half Health.
  - name: Gunner
    type: contract
    health: 14
    move: 4
    weapons: ranged
    max_armour: medium
    max: 2
    text: Shoots on the move with no penalty.
  - name: Scout
    type: contract
    health: 12
    move: 5
    weapons: both
    max_armour: light
    max: 2
    text: Disengage is free. Moves 3" once deployment is over.
  - name: Zealot
    type: contract
    health: 12
    move: 5
    weapons: melee
    max_armour: light
    max: 2
    text: +2" Move if the move ends Engaged. +1 DT Combat against 2 or more enemies.
  - name: Agent
    type: contract
    health: 14
    move: 4
    weapons: both
    max_armour: light
    max: 2
    text: Re-rolls Wits tests that it fails.
  - name: Broadcaster
    type: contract
    health: 14
    move: 4
    weapons: melee
    max_armour: light
    max: 1
    casts: true
