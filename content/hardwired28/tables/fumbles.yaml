game: hardwired28
tables:
  - name: Melee Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Stumbled, effect: Misses its next activation., outcome: {loses_activation: true}}
      - {roll: 2, result: Off Balance, effect: -1 DT on its next Defense roll., outcome: {next_defense: -1}}
      - {roll: 3, result: Self-Wound, effect: Takes its own weapon's damage., outcome: {own_damage: rolled}}
      - roll: 4
        result: Wild Swing
        effect: 'Hits an ally within 1"; with none, takes the damage itself.'
        outcome: {own_damage: rolled}
      - roll: 5
        result: Dropped
        effect: Drops the weapon and takes its damage.
        outcome: {own_damage: rolled, weapon: dropped}
      - roll: 6+
        result: Shattered
        effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'
        outcome: {own_damage: maximum, weapon: destroyed}
  - name: Ranged Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Jammed, effect: Misses its next activation., outcome: {loses_activation: true}}
      - {roll: 2, result: Misaligned, effect: -1 DT on its next attack., outcome: {next_attack: -1}}
      - {roll: 3, result: Backfire, effect: Takes its own weapon's damage., outcome: {own_damage: rolled}}
      - roll: 4
        result: Friendly Fire
        effect: 'Hits an ally within 6"; with none, takes the damage itself.'
        outcome: {own_damage: rolled}
      - roll: 5
        result: Dropped
        effect: Drops the weapon and takes its damage.
        outcome: {own_damage: rolled, weapon: dropped}
      - roll: 6+
        result: Exploded
        effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'
        outcome: {own_damage: maximum, weapon: destroyed}
  - name: Broadcast Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Static Overload, effect: Misses its next activation., outcome: {loses_activation: true}}
      - {roll: 2, result: Interference, effect: -1 DT on its next Cast., outcome: {next_attack: -1}}
      - {roll: 3, result: Feedback, effect: Takes d4 damage., outcome: {damage: d4}}
      - roll: 4
        result: Wave Bounce
        effect: 'd4 damage to an ally within 6"; with none, to the caster.'
        outcome: {damage: d4}
      - roll: 5
        result: Frequency Lock
        effect: Takes d4 damage and loses the power for this game.
        outcome: {damage: d4, weapon: destroyed}
      - {roll: 6+, result: Broadcast Storm, effect: Loses the power for good., outcome: {weapon: destroyed}}
