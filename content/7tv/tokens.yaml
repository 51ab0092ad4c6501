# The book fixes two counts: 20 plot points and two steal the scene tokens. Other counts, sizes and colours are ours.
game: 7tv
tokens:
  - name: Wound
    count: 12
    shape: round
    icon: wound
    colour: '#a3161f'
    always: true
    translations: {ru: {name: Ранение}}
  - name: Plot Point
    count: 20
    shape: round
    icon: plot-point
    colour: '#b8860b'
    always: true
    translations: {ru: {name: Очко сюжета}}
  - name: Objective
    count: 6
    size: 25
    shape: hex
    icon: objective
    colour: '#0f6e6e'
    always: true
    translations: {ru: {name: Объект}}
  - name: Maguffin
    count: 1
    size: 25
    shape: hex
    icon: maguffin
    colour: '#8e2470'
    always: true
    translations: {ru: {name: Макгаффин}}
  - name: Steal the Scene
    count: 2
    size: 30
    shape: square
    icon: steal-the-scene
    colour: '#222222'
    always: true
    translations: {ru: {name: Захват сцены}}

  # Casting a spell risks the Backlash table; a vehicle risks a collision, and its wreck stuns the occupants.
  - name: Captured
    count: 4
    shape: round
    icon: captured
    colour: '#5d4a3a'
    translations: {ru: {name: Пленённый}}
  - name: Distracted
    count: 4
    shape: round
    icon: distracted
    colour: '#a86a00'
    terms: [Distracted, Magic User, Mind Tricks]
    translations: {ru: {name: Отвлечённый}}
  - name: Dominated
    count: 4
    shape: round
    icon: dominated
    colour: '#6a2c91'
    translations: {ru: {name: Управляемый}}
  - name: Immobilised
    count: 4
    shape: round
    icon: immobilised
    colour: '#3d5566'
    terms: [Immobilised, Magic User, Mind Tricks, Vehicle]
    translations: {ru: {name: Обездвиженный}}
  - name: Infected
    count: 4
    shape: round
    icon: infected
    colour: '#66701a'
    translations: {ru: {name: Заражённый}}
  - name: On Fire
    count: 4
    shape: round
    icon: on-fire
    colour: '#c8401a'
    terms: [On Fire, Magic User, Mind Tricks, Vehicle]
    translations: {ru: {name: В огне}}
  - name: Poisoned
    count: 4
    shape: round
    icon: poisoned
    colour: '#22753a'
    terms: [Poisoned, Magic User, Mind Tricks]
    translations: {ru: {name: Отравленный}}
  - name: Scared
    count: 4
    shape: round
    icon: scared
    colour: '#2b2d6e'
    translations: {ru: {name: Испуганный}}
  - name: Stunned
    count: 4
    shape: round
    icon: stunned
    colour: '#1565a8'
    terms: [Stunned, Magic User, Mind Tricks, Vehicle]
    translations: {ru: {name: Оглушённый}}
  - name: Weakened
    count: 4
    shape: round
    icon: weakened
    colour: '#8a4a62'
    terms: [Weakened, Magic User, Mind Tricks]
    translations: {ru: {name: Ослабленный}}
