# What an attack does. An attack may also name a status, which a hit gives to the target.
# A template's `reach` is its stand-in size in templates.yaml.
game: 7tv
weapon_effects:
  - name: 0 Health
    text: A hit costs no Health. The attack's other effects still apply.
    combat: {damage: 0}

  - name: -1 Health
    text: A hit costs the target 1 Health.
    combat: {damage: 1}

  - name: -1D3 Health
    text: A hit costs the target 1D3 Health.
    combat: {damage: 1D3}

  - name: -1D6 Health
    text: A hit costs the target 1D6 Health.
    combat: {damage: 1D6}

  - name: 2 Shots
    text: May attack twice with this weapon, for one shoot action each.
    combat: {twice: true}

  - name: Barrier
    text: Lay the Barrier template wholly in the attacker's front 180°, the middle of its long edge touching the attacker's base. Strike each model touched separately.
    combat: {reach: 1}

  - name: Beam
    text: Lay the Beam template wholly in the attacker's front 180°, its short edge touching the attacker's base. Strike each model touched separately.
    combat: {reach: 8}

  - name: Blast
    parameter: inches
    text: Put the {x}" Blast template on a model or on a spot of the table, its centre within range. Strike each model touched separately.
    combat: {}

  - name: Blast 3" vs Robot/Vehicle
    text: 'Blast 3", against Robot and Vehicle models: put the template on a model or a spot, and strike each one touched separately.'
    combat: {}

  - name: Cannot Aim
    text: This attack cannot be an aimed shot.
    combat: {no_aim: true}

  - name: Deadly
    text: Gets one stretch die on the strike roll.
    combat: {strike: {dice: 1}}

  - name: Deadly vs Knocked Down
    text: Gets one stretch die on the strike roll if the target is knocked down.
    combat: {strike: {dice: 1, enemy_down: true}}

  - name: Deadly vs Mount
    text: Gets one stretch die on the strike roll if the target is a Mount.
    combat: {strike: {dice: 1, enemy_has: [Mount]}}

  - name: Fast
    text: May attack twice with this weapon, for one fight action each.
    combat: {twice: true}

  - name: Immobilised vs Small
    text: A hit leaves the target Immobilised if it is Small.
    combat: {status: Immobilised, only_against: [Small]}

  - name: Knocked Down
    text: A hit knocks the target down, which is not a status. Until it spends a move action to stand, it is disadvantaged, makes no fight attacks or free strikes, and moves 2" an action.
    combat: {knocks_down: true}

  - name: Mounted Only
    text: Usable only while riding a Mount.
    combat: {needs_mount: true}

  - name: Push
    parameter: inches
    text: May push the target {x}" directly away; it must pass a Body test or be knocked down. The attacker may follow to stay in base contact.
    combat: {pushes: true}

  - name: Readied
    text: No stretch dice may be added when it is fired after a move action.
    combat: {readied: true}

  - name: Spray
    text: Lay the Barrier template with the target at the middle of its long edge, and that edge in the attacker's front 180°. One strike roll covers all models touched, against the best Defence among them.
    combat: {}

  - name: Teardrop
    text: Lay the Teardrop template wholly in the attacker's front 180°, its point touching the attacker's base. Strike each model under it separately.
    combat: {reach: 8}

  - name: Thrown
    text: Its range in inches is twice the attacker's Body.
    combat: {}

  - name: Unreliable
    text: The strike does nothing if any of its dice shows a 1.
    combat: {unreliable: true}

  - name: Unwieldy
    text: The attacker cannot both move and use this attack in one turn, in either order.
    combat: {unwieldy: true}
