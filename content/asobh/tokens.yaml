# The rulebook fixes no count, size or colour of token. A model Out-of-Action or Prone is laid down, so those tokens
# are for figures that cannot be.
game: asobh
tokens:
  - {name: Game Stone, count: 12, icon: game-stone, colour: '#1f5673', always: true}
  - {name: Wound, count: 6, icon: wound, colour: '#8f1d1d', terms: [Tough]}
  - {name: Prone, count: 6, icon: prone, colour: '#6b4a1f', always: true}
  - {name: Out-of-Action, count: 4, icon: out-of-action, colour: '#3b3b3b', always: true}
  - {name: Gruesomely Killed, count: 2, icon: gruesomely-killed, colour: '#5c0f14', always: true}
  - {name: Blind, count: 2, icon: blind, colour: '#37305c'}
  - {name: Deaf, count: 2, icon: deaf, colour: '#5a5f6b'}
  - {name: Entangled, count: 3, icon: entangled, colour: '#3f5f22', terms: [Entangle, Entangled]}
  - {name: Fatigued, count: 4, icon: hourglass, colour: '#9a5a12'}
  - {name: Mute, count: 2, icon: mute, colour: '#6d3a5d'}
  - {name: Poisoned, count: 4, icon: poisoned, colour: '#1f6b3a'}
  - {name: Sleeping, count: 3, icon: sleeping, colour: '#274690'}
  - {name: Staggering, count: 3, icon: staggering, colour: '#a3431a'}
  - {name: Transfixed, count: 3, icon: transfixed, colour: '#5b2a86'}
  - {name: Turned to Stone, count: 2, icon: turned-to-stone, colour: '#55524a'}
