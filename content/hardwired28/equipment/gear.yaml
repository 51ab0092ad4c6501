game: hardwired28
equipment:
  - name: Mask
    type: gear
    cost: 6
    text: +1 DT Defense against Toxic attacks.
  - name: Scanner
    type: gear
    cost: 8
    text: +1 DT Wits to Search.
  - name: Scope
    type: gear
    cost: 8
    text: +1 DT to shoot at over 12".
  - name: Camo
    type: gear
    cost: 10
    text: +1 DT Defense while in Cover.
  - name: Peripheral Sensors
    type: gear
    cost: 10
    text: +1 DT Defense while Engaged by 2 or more enemies.
  - name: Mag Boots
    type: gear
    cost: 10
    text: Immune to Knockback.
  - name: Grapple
    type: gear
    cost: 12
    text: Climbing costs nothing extra. Moves up to 3" vertically.
  - name: Inhibitor
    type: gear
    cost: 12
    text: Enemies get no free attack when this model leaves an engagement.
