# A squad some games into a campaign: more subs, promotions, and an injury that a cybernetic repairs.
game: hardwired28
roster:
  name: Severance Package
  limit: 115
  members:
    - profile: Boss
      name: Director Vance
      combat: 2d8
      defense: 2d6
      wits: 2d6
      equipment: [Carbine, Sword, Standard Cuirass, Medkit]
      promotions: {combat: +1, health: +2}
    - profile: Veteran
      name: Old Tenure
      combat: 2d6
      defense: 2d8
      wits: 2d4
      equipment: [Pistol, Shiv, Protective Lining, Leg]
      penalties: {move: -1}
    - profile: Agent
      name: Footnote
      combat: 2d4
      defense: 2d6
      wits: 2d8
      equipment: [Dart Gun, Scanner, Frag]
    - profile: Zealot
      name: Intern
      count: 2
      combat: 2d8
      defense: 2d4
      wits: 2d6
      equipment: [Injector, Mesh Wrap]
