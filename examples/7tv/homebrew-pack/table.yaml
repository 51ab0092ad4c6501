# HOMEBREW. A rolled table, used by the spell Bring the House Down.
game: 7tv
tables:
  - name: Set Mishaps (Homebrew)
    # With `dice`, Cardwright proves that each result is covered exactly once, and prints each row's chance.
    # Try it: change 5-6 to 5, and validate. Leave `dice` out for a table that is only looked up.
    dice: 2d6
    note: Roll for each model caught by Bring the House Down.
    rows:
      # `roll` is a number, a range, or open at one end.
      - {roll: 4 or less, result: Near Miss, effect: No effect.}
      - {roll: 5-6, result: Plaster Dust, effect: The model is Distracted.}
      - {roll: 7, result: Toppled Flat, effect: The model is knocked down.}
      # Inside braces, quote any text that has a comma or a colon.
      - {roll: 8-9, result: Tangled Cable, effect: "The model is Weakened, and knocked down."}
      - {roll: 10+, result: Falling Sandbag, effect: The model loses 1 Health.}
