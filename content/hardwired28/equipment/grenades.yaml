game: hardwired28
equipment:
  - name: Smoke
    aliases: [Smoke Grenade]
    type: grenade
    cost: 8
    damage: 1
    text: Its smoke blocks LoS until the next round.
    fight: [{screens: true}]
  - name: Flash
    aliases: [Flash Grenade]
    type: grenade
    cost: 10
    damage: 1
    text: Models hit have -1 DT for their next activation.
    fight: [{inflicts: {next_activation: -1}}]
  - name: Gas
    aliases: [Gas Grenade]
    type: grenade
    cost: 10
    damage: d6
    damage_type: toxic
  - name: EMP
    aliases: [EMP Grenade]
    type: grenade
    cost: 12
    damage: d6
    damage_type: static
    text: Models hit have -1 DT for their next activation.
    fight: [{inflicts: {next_activation: -1}}]
  - name: Frag
    aliases: [Frag Grenade]
    type: grenade
    cost: 14
    damage: d8
    damage_type: explosive
  - name: Incendiary
    aliases: [Incendiary Grenade]
    type: grenade
    cost: 14
    damage: d6
    damage_type: energy
    text: Ignores Cover.
    fight: [{ignores_cover: true}]
