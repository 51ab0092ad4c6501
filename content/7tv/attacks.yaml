# Attacks that a customised Star or Co-Star may take.
# Strike: Fight + Body + bonus (fight), Shoot + bonus (shoot), Shoot + Body (thrown).
game: 7tv
attacks:
  - name: Axe
    aliases: [Stone Axe]
    type: fight
    range: 0
    strike_bonus: 0
    effects: [-1 Health]
    genres: [All]

  - name: Bladed Weapon
    type: fight
    range: 0
    strike_bonus: 0
    effects: [-1 Health]
    genres: [All]

  - name: Bo Staff
    type: fight
    range: 1
    strike_bonus: 0
    effects: [Fast, 0 Health, Stunned]
    genres: [All]

  - name: Brawl
    type: fight
    range: 0
    strike_bonus: 0
    effects: [0 Health, Weakened]
    genres: [All]

  - name: Club
    aliases: [Cosh, Mace]
    type: fight
    range: 0
    strike_bonus: 1
    effects: [0 Health, Stunned]
    genres: [All]
    secondary_source: [genres]

  - name: Flaming Torch
    type: fight
    range: 0
    strike_bonus: 1
    effects: [0 Health, On Fire]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Garrotte
    type: fight
    range: 0
    strike_bonus: 0
    effects: [-1 Health, Immobilised]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Handcuffs
    type: fight
    range: 0
    strike_bonus: -1
    effects: [0 Health, Captured]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Katana
    type: fight
    range: 0
    strike_bonus: 0
    effects: [Deadly, -1 Health]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Knife
    aliases: [Dagger]
    type: fight
    range: 0
    strike_bonus: 0
    effects: [Fast, -1 Health]
    genres: [All]
    secondary_source: [name, aliases, type, range, strike_bonus, effects, genres]

  - name: Martial Arts
    type: fight
    range: 1
    strike_bonus: 1
    effects: [Fast, 0 Health, Weakened]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Spear
    aliases: [Trident]
    type: fight
    range: 1
    strike_bonus: 0
    effects: [Deadly vs Mount, -1 Health]
    genres: [All]
    secondary_source: [name, aliases, type, range, strike_bonus, effects, genres]

  - name: Staff
    type: fight
    range: 1
    strike_bonus: 1
    effects: [0 Health, Knocked Down]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Whip
    type: fight
    range: 2
    strike_bonus: 1
    effects: [Unwieldy, 0 Health, Captured]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Blaster
    type: shoot
    range: 16
    strike_bonus: 3
    effects: [Deadly, -1 Health]
    genres: [Sci-Fi]

  - name: Crossbow
    type: shoot
    range: 18
    strike_bonus: 4
    effects: [-1 Health, Readied]
    genres: [All]

  - name: Flintlock Pistol
    type: shoot
    range: 12
    strike_bonus: 3
    effects: [Unreliable, -1 Health]
    genres: [All]

  - name: Handgun
    type: shoot
    range: 12
    strike_bonus: 3
    effects: [2 Shots, -1 Health]
    genres: [All]

  - name: High Calibre Pistol
    type: shoot
    range: 12
    strike_bonus: 4
    effects: [Deadly, -1 Health]
    genres: [All]
    secondary_source: [genres]

  - name: Machine Gun
    type: shoot
    range: 16
    strike_bonus: 3
    effects: [Spray, -1 Health]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Net
    type: shoot
    thrown: true
    strike_bonus: 0
    effects: [Barrier, 0 Health, Captured]
    genres: [All]
    secondary_source: [name, type, thrown, strike_bonus, effects, genres]

  - name: Pulse Rifle
    type: shoot
    range: 12
    strike_bonus: 4
    effects: [-1 Health]
    genres: [Sci-Fi]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Ray Gun
    type: shoot
    range: 12
    strike_bonus: 4
    effects: [0 Health, On Fire]
    genres: [Adventure, Sci-Fi]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Shortbow
    type: shoot
    range: 12
    strike_bonus: 3
    effects: [-1 Health]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Shotgun
    type: shoot
    range: 8
    strike_bonus: 4
    effects: [-1 Health]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Sling
    type: shoot
    range: 6
    strike_bonus: 3
    effects: [0 Health, Stunned]
    genres: [All]
    secondary_source: [name, type, range, strike_bonus, effects, genres]

  - name: Thrown Spear
    type: shoot
    thrown: true
    strike_bonus: 0
    effects: [Deadly vs Mount, -1 Health]
    genres: [All]
    secondary_source: [name, type, thrown, strike_bonus, effects, genres]

  - name: Torch Dazzle
    type: shoot
    range: 6
    strike_bonus: 4
    effects: [0 Health, Distracted]
    genres: [Action, Adventure, Horror, Sci-Fi]
    secondary_source: [name, type, range, strike_bonus, effects, genres]
