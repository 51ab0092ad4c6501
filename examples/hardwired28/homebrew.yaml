# One of each kind of homebrew. A squad uses it with `include: [homebrew.yaml]`.
game: hardwired28
equipment:
  - name: Rivet Gun
    type: ranged
    cost: 10
    damage: d6
    damage_type: projectile
    text: AP 1. Range 12".
    fight: [{ap: 1}, {range: 12}]
  - name: Hazard Suit
    type: armour
    tier: medium
    cost: 9
    modifiers: {move: -1, health: +1}

abilities:
  - name: Hold Music
    type: offensive
    text: The target has half Move, rounded down, for its next activation.

profiles:
  - name: Rigger
    type: contract
    health: 13
    move: 4
    weapons: ranged
    max_armour: medium
    max: 1
    modifiers: {ranged_damage: +1}
    text: Climbs 1" for each 1" of Move.
    fight: []
    sample: {combat: 2d8, defense: 2d6, wits: 2d4, equipment: [Rivet Gun, Mesh Wrap]}
  - name: Mail Drone
    type: hostile
    faction: Dead Letter Office
    tier: swarm
    spawn: [3, 3]
    combat: 2d6
    defense: 2d4
    wits: 2d4
    health: 5
    move: 7
    attacks:
      - {name: Franking Arm, type: melee, damage: d4, damage_type: blunt}

factions:
  - name: Dead Letter Office
    colour: '#7a2e12'
    behaviour: [Delivery Round]
    rules:
      - name: Deliver
        text: Move twice, straight for the closest Boss.

tables:
  - name: Delivery Round
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    rows:
      - {roll: 1-4, cells: [Deliver, Attack, Attack]}
      - {roll: 5-6, cells: [Patrol, Deliver, Frenzy]}

missions:
  - name: Return to Sender
    setup: Set a parcel in the centre. Each side's chute is the corner where it deploys.
    rules: A model within 1" can Interact to push the parcel 3" in any direction.
    victory: Push the parcel into the enemy's chute, or end with it nearer theirs than yours.
    payouts:
      - {for: The winner, gain: +1 Lead}
    map:
      - {shape: box, x: 0, y: 0, width: 4, height: 4, side: aggressor, label: A}
      - {shape: box, x: 20, y: 20, width: 4, height: 4, side: defender, label: D}
      - {shape: marker, x: 12, y: 12}
