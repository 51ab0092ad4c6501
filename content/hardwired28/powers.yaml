game: hardwired28
abilities:
  - name: Signal Jam
    type: offensive
    text: The target has -1 DT on every roll until its next activation.
    outcome: {until_activation: -1}
  - name: Weapon Lock
    type: offensive
    text: The target lets one weapon fall.
    outcome: {weapon: dropped}
  - name: Neural Trap
    type: offensive
    text: If the target moves in its next activation, it takes d6 damage, ignoring armour.
    outcome: {trap: d6}
  - name: Resonance Push
    type: offensive
    text: Shove the target d6" whichever way you like.
  - name: Force Field
    type: support
    text: The target has +2 DT Defense against ranged attacks until its next activation.
  - name: Focus
    type: support
    text: Put 2 more activation tokens in the bag for the target. A triple does not spread this power.
  - name: Swap
    type: support
    text: Change places with a target within 12". The caster must see both. A triple does not spread this power.
  - name: Ping
    type: support
    text: Until its next activation, the target sees through walls and ignores Cover.
