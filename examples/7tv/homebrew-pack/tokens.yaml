# HOMEBREW. A token for the spell Limelight. Print it with `cardwright tokens pack.yaml`.
game: 7tv
tokens:
  - name: Limelight
    count: 4
    size: 25           # mm across; 20 if left out
    shape: hex         # round, square or hex
    colour: '#5f7f1a'  # in quotes, or YAML takes # for a comment
    # A roster gets the token when one of these words is on its cards. `always: true` gives it to every roster.
    terms: [Limelight]
