# The Second Edition has no built-in profiles: write yours here, or use `cardwright import`. These two are homebrew.
game: 7tv-2e

profiles:
  - name: Station Chief
    type: star  # star, co-star, extra or vehicle
    affiliation: heroic  # heroic, villainous or neutral
    genres: [Secret Service]  # Free text. An Extra shares one with a Star or Co-Star.
    ratings: 10
    stats: {fight: 4, shoot: 4, defence: 10, mind: 5, body: 3, spirit: 4, health: 3}
    attacks:
      - {name: Pistol, type: shoot, range: 12, strike: +8, effects: [-1 Health]}
    special_effects:
      - {name: Master Key, text: Opens one door in base contact.}

  - name: Night Porter
    type: extra
    affiliation: neutral
    genres: [Secret Service]
    ratings: 2
    stats: {fight: 3, shoot: 2, defence: 8, mind: 3, body: 3, spirit: 3, health: 1}
    attacks:
      - {name: Torch, type: fight, range: 0, strike: +6, effects: [0 Health, Stunned]}
