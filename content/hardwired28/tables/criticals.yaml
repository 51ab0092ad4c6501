game: hardwired28
tables:
  - name: Bladed Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Gash, effect: d4 extra damage., outcome: {damage: d4}}
      - roll: 2
        result: Bleed
        effect: '2 damage as each of its activations starts, all game. Does not stack.'
        outcome: {bleeds: 2}
      - {roll: 3, result: Hamstrung, effect: Permanent -1" Move., outcome: {move: -1}}
      - {roll: 4, result: Disarmed, effect: Drops its weapon on the spot., outcome: {weapon: dropped}}
      - {roll: 5, result: Maimed, effect: Permanent -1 DT Combat., outcome: {combat: -1}}
      - {roll: 6+, result: Severed, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Blunt Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Bruised, effect: d4 extra damage., outcome: {damage: d4}}
      - {roll: 2, result: Stunned, effect: Misses its next activation., outcome: {loses_activation: true}}
      - {roll: 3, result: Rattled, effect: Permanent -1 DT Defense., outcome: {defense: -1}}
      - {roll: 4, result: Concussed, effect: Permanent -1 DT Wits., outcome: {wits: -1}}
      - {roll: 5, result: Crippled, effect: Permanent -1" Move., outcome: {move: -1}}
      - {roll: 6+, result: Crushed, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Projectile Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Grazed, effect: d4 extra damage., outcome: {damage: d4}}
      - roll: 2
        result: Punctured
        effect: '2 damage as each of its activations starts, all game. Does not stack.'
        outcome: {bleeds: 2}
      - {roll: 3, result: Staggered, effect: Permanent -1 DT Defense., outcome: {defense: -1}}
      - {roll: 4, result: Shot Through, effect: Drops its weapon on the spot., outcome: {weapon: dropped}}
      - roll: 5
        result: Riddled
        effect: Permanent -1 DT to every attribute.
        outcome: {combat: -1, defense: -1, wits: -1}
      - {roll: 6+, result: Gutshot, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Energy Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Scorched, effect: d4 extra damage., outcome: {damage: d4}}
      - roll: 2
        result: Slag Armor
        effect: Its armour drops a tier for good; Light armour is destroyed.
        outcome: {armour: -1}
      - {roll: 3, result: Flash Blind, effect: Permanent -1 DT Combat., outcome: {combat: -1}}
      - {roll: 4, result: Nerve Damage, effect: Permanent -1" Move., outcome: {move: -1}}
      - {roll: 5, result: Burned Out, effect: Permanent -1 DT on ranged attacks., outcome: {ranged: -1}}
      - {roll: 6+, result: Overloaded, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Explosive Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Shrapnel, effect: d6 extra damage., outcome: {damage: d6}}
      - {roll: 2, result: Shell Shocked, effect: Misses its next activation., outcome: {loses_activation: true}}
      - {roll: 3, result: Disoriented, effect: Permanent -1 DT Wits., outcome: {wits: -1}}
      - {roll: 4, result: Blown Back, effect: Thrown d6" straight back from the attacker., outcome: {pushed: d6}}
      - {roll: 5, result: Shattered, effect: Permanent -1" Move., outcome: {move: -1}}
      - {roll: 6+, result: Devastated, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Toxic Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Burned, effect: d4 extra damage., outcome: {damage: d4}}
      - roll: 2
        result: Corroding
        effect: '2 damage as each of its activations starts, all game. Does not stack.'
        outcome: {bleeds: 2}
      - {roll: 3, result: Weakened, effect: Permanent -1 DT Combat., outcome: {combat: -1}}
      - roll: 4
        result: Delirium
        effect: Permanent -1 DT Wits. It must head for the closest enemy when it next activates.
        outcome: {wits: -1}
      - roll: 5
        result: Systemic
        effect: Permanent -1 DT to every attribute.
        outcome: {combat: -1, defense: -1, wits: -1}
      - roll: 6+
        result: Dissolved
        effect: 'Still acts, but is Out of Action when the next round ends, with -2 on its Injury roll.'
        outcome: {doomed: true}
  - name: Static Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Signal Burn, effect: d6 extra damage., outcome: {damage: d6}}
      - {roll: 2, result: Frequency Terror, effect: Flees towards the board edge., outcome: {flees: true}}
      - {roll: 3, result: System Drain, effect: Permanent -1 DT Combat., outcome: {combat: -1}}
      - {roll: 4, result: Logic Crash, effect: Permanent -1 DT Wits., outcome: {wits: -1}}
      - roll: 5
        result: Hijacked
        effect: The attacker controls its next activation; a hostile does so by its behaviour grid.
        outcome: {loses_activation: true}
      - {roll: 6+, result: Total Corruption, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
  - name: Broadcast Critical
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    rows:
      - {roll: 1, result: Deafening, effect: d4 extra damage., outcome: {damage: d4}}
      - roll: 2
        result: Feedback Loop
        effect: -1 DT on every roll of its next activation.
        outcome: {next_activation: -1}
      - {roll: 3, result: Ruptured Ears, effect: Permanent -1 DT Combat., outcome: {combat: -1}}
      - {roll: 4, result: Signal Overload, effect: Permanent -1 DT Wits., outcome: {wits: -1}}
      - {roll: 5, result: Mind-Scramble, effect: Flees towards the board edge., outcome: {flees: true}}
      - {roll: 6+, result: Skull-Burst, effect: 'Out of Action, with -2 on its Injury roll.', outcome: {out: true}}
