# The source text shows no tokens: counts, sizes and colours are ours.
game: 7tv-2e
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
  - name: Steal the Scene
    count: 2
    size: 30
    shape: square
    icon: steal-the-scene
    colour: '#222222'
    always: true
    translations: {ru: {name: Захват сцены}}

  # Cards may be written in either language, and Russian adjectives agree with their noun.
  - name: Dominated
    count: 6
    shape: round
    icon: dominated
    colour: '#6a2c91'
    terms: [Dominated, Управляемый, Управляемая, Управляемые]
    translations: {ru: {name: Управляемый}}
  - name: On Fire
    count: 6
    shape: round
    icon: on-fire
    colour: '#c8401a'
    terms: [On Fire, В огне]
    translations: {ru: {name: В огне}}
  - name: Stunned
    count: 6
    shape: round
    icon: stunned
    colour: '#1565a8'
    terms: [Stunned, Оглушённый, Оглушённая, Оглушённые, Оглушенный]
    translations: {ru: {name: Оглушённый}}
  - name: Weakened
    count: 6
    shape: round
    icon: weakened
    colour: '#8a4a62'
    terms: [Weakened, Ослабленный, Ослабленная, Ослабленные]
    translations: {ru: {name: Ослабленный}}
