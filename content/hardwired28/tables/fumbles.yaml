game: hardwired28
tables:
  - name: Melee Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Stumbled, effect: Misses its next activation.}
      - {roll: 2, result: Off Balance, effect: -1 DT on its next Defense roll.}
      - {roll: 3, result: Self-Wound, effect: Takes its own weapon's damage.}
      - {roll: 4, result: Wild Swing, effect: 'Hits an ally within 1"; with none, takes the damage itself.'}
      - {roll: 5, result: Dropped, effect: Drops the weapon and takes its damage.}
      - {roll: 6+, result: Shattered, effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'}
  - name: Ranged Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Jammed, effect: Misses its next activation.}
      - {roll: 2, result: Misaligned, effect: -1 DT on its next attack.}
      - {roll: 3, result: Backfire, effect: Takes its own weapon's damage.}
      - {roll: 4, result: Friendly Fire, effect: 'Hits an ally within 6"; with none, takes the damage itself.'}
      - {roll: 5, result: Dropped, effect: Drops the weapon and takes its damage.}
      - {roll: 6+, result: Exploded, effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'}
  - name: Broadcast Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Static Overload, effect: Misses its next activation.}
      - {roll: 2, result: Interference, effect: -1 DT on its next Cast.}
      - {roll: 3, result: Feedback, effect: Takes d4 damage.}
      - {roll: 4, result: Wave Bounce, effect: 'd4 damage to an ally within 6"; with none, to the caster.'}
      - {roll: 5, result: Frequency Lock, effect: Takes d4 damage and loses the power for this game.}
      - {roll: 6+, result: Broadcast Storm, effect: Loses the power for good.}
