# Your own records. Print their cards: cardwright cards homebrew.yaml
game: hardwired28

equipment:
  - name: Rivet Gun
    type: ranged
    cost: 10  # In subs.
    damage: d6
    damage_type: projectile
    text: Range 12".
