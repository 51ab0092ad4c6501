# What an attack does. An attack may also name a status, which a hit gives to the target.
game: 7tv
weapon_effects:
  - name: 0 Health
    text: A hit costs no Health. The attack's other effects still apply.

  - name: -1 Health
    text: A hit costs the target 1 Health.

  - name: -1D3 Health
    text: A hit costs the target 1D3 Health.

  - name: -1D6 Health
    text: A hit costs the target 1D6 Health.

  - name: 2 Shots
    text: May attack twice with this weapon, for one shoot action each.

  - name: Barrier
    text: Lay the Barrier template wholly in the attacker's front 180°, the middle of its long edge touching the attacker's base. Strike each model touched separately.

  - name: Beam
    text: Lay the Beam template wholly in the attacker's front 180°, its short edge touching the attacker's base. Strike each model touched separately.

  - name: Blast
    parameter: inches
    text: Put the {x}" Blast template on a model or on a spot of the table. Strike each model touched separately.

  - name: Blast 3" vs Robot/Vehicle
    text: 'Blast 3", against Robot and Vehicle models: put the template on a model or a spot, and strike each one touched separately.'

  - name: Cannot Aim
    text: This attack cannot be an aimed shot.

  - name: Deadly
    text: Gets one stretch die on the strike roll.

  - name: Deadly vs Knocked Down
    text: Gets one stretch die on the strike roll if the target is knocked down.

  - name: Deadly vs Mount
    text: Gets one stretch die on the strike roll if the target is a Mount.

  - name: Fast
    text: May attack twice with this weapon, for one fight action each.

  - name: Immobilised vs Small
    text: A hit leaves the target Immobilised if it is Small.

  - name: Knocked Down
    text: A hit knocks the target down, which is not a status. Until it spends a move action to stand, it is disadvantaged, makes no fight attacks or free strikes, and moves 2" an action.

  - name: Mounted Only
    text: Usable only while riding a Mount.

  - name: Push
    parameter: inches
    text: May push the target {x}" directly away; it must pass a Body test or be knocked down. The attacker may follow to stay in base contact.

  - name: Readied
    text: No stretch dice may be added when it is fired after a move action.

  - name: Spray
    text: Lay the Barrier template with the target at the middle of its long edge, and that edge in the attacker's front 180°. One strike roll covers all models touched, against the best Defence among them.

  - name: Teardrop
    text: Lay the Teardrop template wholly in the attacker's front 180°, its point touching the attacker's base. Strike each model under it separately.

  - name: Thrown
    text: Its range in inches is twice the attacker's Body.

  - name: Unreliable
    text: The strike does nothing if any of its dice shows a 1.

  - name: Unwieldy
    text: The attacker cannot both move and use this attack in one turn, in either order.
