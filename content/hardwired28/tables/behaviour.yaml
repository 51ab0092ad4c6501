game: hardwired28
tables:
  - name: Hostile Behaviour
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: Coworkers have two grids of their own.
    rows:
      - {roll: 1-4, cells: [Patrol, Attack, Attack]}
      - {roll: 5, when: Scrapers, cells: [Patrol, Cover, Attack]}
      - {roll: 5, when: Feral Crews, cells: [Patrol, Mob Up, Mob Up]}
      - {roll: 5, when: Wave Callers, cells: [Summon, Summon, Attack]}
      - {roll: 5, when: Static Wraiths, cells: [Phase, Phase, Attack]}
      - {roll: 5, when: Feral Automata, cells: [Wait, Wait, Attack]}
      - {roll: 5, when: Cable Feeders, cells: [Patrol, Regroup, Attack]}
      - {roll: 6, cells: [Regroup, Attack, Frenzy]}
  - name: Normal Coworkers
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: For Coworkers that nobody has attacked.
    rows:
      - {roll: 1-4, cells: [Wait, Wait, Wait]}
      - {roll: 5, cells: [Cooperate, Cooperate, Cooperate]}
      - {roll: 6, cells: [Patrol, Patrol, Flee]}
  - name: Attacked Coworkers
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: For Coworkers marked as Hostile.
    rows:
      - {roll: 1-4, cells: [Patrol, Attack, Attack]}
      - {roll: 5, cells: [Patrol, Cover, Attack]}
      - {roll: 6, cells: [Flee, Flee, Flee]}
  - name: Hostile Actions
    deck: hostiles
    label: Action
    note: Any other result is a rule of the faction.
    rows:
      - {roll: Attack, result: Strike the enemy that is easiest to hit. A melee model out of reach charges., outcome: {attacks: 1}}
      - {roll: Frenzy, result: Attack the easiest enemy twice., outcome: {attacks: 2}}
      - {roll: Cover, result: 'Get into Cover from the closest enemy, or else back away.'}
      - {roll: Regroup, result: Head for the closest friend., outcome: {}}
      - {roll: Patrol, result: 'Head for the closest Loot Marker; with none in sight, move at random.'}
      - {roll: Flee, result: Head for the closest board edge and stop there.}
      - {roll: Wait, result: Do nothing., outcome: {}}
