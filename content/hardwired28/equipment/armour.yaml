game: hardwired28
equipment:
  - name: Mesh Wrap
    type: armour
    tier: light
    cost: 2
    reduction: 1
    modifiers: {move: -1}
  - name: Flak Wrap
    type: armour
    tier: light
    cost: 4
    reduction: 1
  - name: Protective Lining
    type: armour
    tier: light
    cost: 6
    reduction: 1
    text: -1 on Critical table rolls against the wearer.
    fight: [{critical_taken: -1}]
  - name: Light Vest
    type: armour
    tier: light
    cost: 7
    reduction: 1
    modifiers: {move: +1}
  - name: Padded Vest
    type: armour
    tier: light
    cost: 7
    reduction: 1
    text: Suffers 1" less Knockback.
    fight: [{resists_knockback: 1}]
  - name: Defensive Mesh
    type: armour
    tier: light
    cost: 8
    reduction: 1
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Runner's Harness
    type: armour
    tier: light
    cost: 10
    reduction: 1
    modifiers: {move: +2}
  - name: Scout Suit
    type: armour
    tier: light
    cost: 11
    reduction: 1
    modifiers: {move: +1}
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Standard Cuirass
    type: armour
    tier: medium
    cost: 8
    reduction: 2
  - name: Tactical Breastplate
    type: armour
    tier: medium
    cost: 11
    reduction: 2
    modifiers: {move: +1}
  - name: Patrol Harness
    type: armour
    tier: medium
    cost: 12
    reduction: 2
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Assault Rig
    type: armour
    tier: medium
    cost: 14
    reduction: 2
    modifiers: {move: +2}
  - name: Reinforced Plating
    type: armour
    tier: medium
    cost: 14
    reduction: 2
    text: Re-roll 1s and 2s on Defense.
    fight: [{reroll_defense: 2}]
  - name: Operations Suit
    type: armour
    tier: medium
    cost: 15
    reduction: 2
    modifiers: {move: +1}
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Heavy Cuirass
    type: armour
    tier: heavy
    cost: 12
    reduction: 3
  - name: Bunker Suit
    type: armour
    tier: heavy
    cost: 14
    reduction: 3
    modifiers: {move: -2}
    text: Re-roll 1s and 2s on Defense.
    fight: [{reroll_defense: 2}]
  - name: Industrial Frame
    type: armour
    tier: heavy
    cost: 14
    reduction: 3
    modifiers: {move: -1}
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Combat Plating
    type: armour
    tier: heavy
    cost: 16
    reduction: 3
    text: Re-roll 1s on Defense.
    fight: [{reroll_defense: 1}]
  - name: Assault Exoskeleton
    type: armour
    tier: heavy
    cost: 18
    reduction: 3
    text: Re-roll 1s and 2s on Defense.
    fight: [{reroll_defense: 2}]
  - name: Fortress Plating
    type: armour
    tier: heavy
    cost: 20
    reduction: 3
    text: Re-roll 1s, 2s and 3s on Defense.
    fight: [{reroll_defense: 3}]
