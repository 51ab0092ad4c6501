# Your own records. Print their cards: cardwright cards homebrew.yaml
game: 7tv

abilities:
  - name: Master Key
    action: free  # free, passive or special
    plot_points: 1
    text: Opens one door in base contact.

profiles:
  # A customised Star. Cardwright prices each change and enforces the limits.
  - name: Agent Zero
    based_on: Secret Agent
    adjust: {mind: +1, spirit: -1}
    add_effects: [Master Key]

  # A profile written whole, at the price that you give it.
  - name: Night Porter
    type: extra  # star, co-star, extra or vehicle
    affiliation: neutral  # heroic, villainous or neutral
    genres: [Action, Horror]
    ratings: 2
    group: {models: 3, ratings: 5}
    stats: {fight: 3, shoot: 2, defence: 8, mind: 3, body: 3, spirit: 3, health: 1}
    attacks:
      - {name: Torch, type: fight, range: 0, strike: +6, effects: [0 Health, Stunned]}
    special_effects: [Block, Master Key]
    # image: porter.jpg
