# Homebrew beside the cast that uses it: a customised Star, and an Extra written whole.
game: 7tv
profiles:
  - name: Doctor Zed
    based_on: Mastermind
    adjust: {defence: +1, fight: +1, spirit: -1}
    move: 7
    swap_genres: {Historical: Horror}
    swap_effects: {Prop: Tough}
    add_effects: [Magic User (1)]
    remove_effects: [Plan B]
    swap_attacks: {Platinum Pistol: Handgun}
    add_attacks: [Brawl]
    ratings: 16  # Optional, and checked.
  - name: Night Porter
    type: extra
    affiliation: neutral
    genres: [Action, Horror]
    ratings: 2
    group: {models: 3, ratings: 5}
    stats: {fight: 3, shoot: 2, defence: 8, mind: 3, body: 3, spirit: 3, health: 1}
    attacks:
      - {name: Torch, type: fight, range: 0, strike: +6, effects: [0 Health, Stunned]}
    special_effects:
      - Block
      - {name: Master Key, action: free, plot_points: 1, text: Opens one door in base contact.}
roster:
  name: Night Shift
  limit: 35
  members:
    - {profile: Doctor Zed, spells: [Fireball]}
    - Enforcer
    - {profile: Night Porter, count: 4}
    - {profile: Thug, count: 2}
    - Getaway Car
