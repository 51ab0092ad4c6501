# The rulebook fixes no count, size or colour of token. A model Out-of-Action or Prone is laid down, so those tokens
# are for figures that cannot be.
game: asobh
tokens:
  - {name: Game Stone, count: 12, icon: game-stone, colour: '#1f5673', always: true,
     translations: {ru: {name: Камень}}}
  - {name: Wound, count: 6, icon: wound, colour: '#8f1d1d', terms: [Tough], translations: {ru: {name: Рана}}}
  - {name: Prone, count: 6, icon: prone, colour: '#6b4a1f', always: true, translations: {ru: {name: Лежит}}}
  - {name: Out-of-Action, count: 4, icon: out-of-action, colour: '#3b3b3b', always: true,
     translations: {ru: {name: Вне боя}}}
  - {name: Gruesomely Killed, count: 2, icon: gruesomely-killed, colour: '#5c0f14', always: true,
     translations: {ru: {name: Жестоко убит}}}
  - {name: Blind, count: 2, icon: blind, colour: '#37305c', translations: {ru: {name: Ослеп}}}
  - {name: Deaf, count: 2, icon: deaf, colour: '#5a5f6b', translations: {ru: {name: Оглох}}}
  - {name: Entangled, count: 3, icon: entangled, colour: '#3f5f22', terms: [Entangle, Entangled],
     translations: {ru: {name: Опутан}}}
  - {name: Fatigued, count: 4, icon: hourglass, colour: '#9a5a12', translations: {ru: {name: Устал}}}
  - {name: Mute, count: 2, icon: mute, colour: '#6d3a5d', translations: {ru: {name: Онемел}}}
  - {name: Poisoned, count: 4, icon: poisoned, colour: '#1f6b3a', translations: {ru: {name: Отравлен}}}
  - {name: Sleeping, count: 3, icon: sleeping, colour: '#274690', translations: {ru: {name: Спит}}}
  - {name: Staggering, count: 3, icon: staggering, colour: '#a3431a', translations: {ru: {name: Шатается}}}
  - {name: Transfixed, count: 3, icon: transfixed, colour: '#5b2a86', translations: {ru: {name: Скован}}}
  - {name: Turned to Stone, count: 2, icon: turned-to-stone, colour: '#55524a', translations: {ru: {name: Окаменел}}}
