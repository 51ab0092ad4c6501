# A warband calls for the templates of its `scale`: "28 mm figures", and "28 mm" before each tag of its spells.
game: asobh
templates:
  - name: Short
    shape: stick
    length: 75mm
    terms: [28 mm figures]
    translations: {ru: {name: Короткая}}
  - name: Medium
    shape: stick
    length: 120mm
    terms: [28 mm figures]
    translations: {ru: {name: Средняя}}
  - name: Long
    shape: stick
    length: 180mm
    terms: [28 mm figures]
    translations: {ru: {name: Длинная}}
  - name: Short Area
    shape: circle
    diameter: 75mm
    terms: [28 mm Area (Short)]
    translations: {ru: {name: Короткая область}}
  - name: Medium Area
    shape: circle
    diameter: 120mm
    terms: [28 mm Area (Medium)]
    translations: {ru: {name: Средняя область}}
  - name: Long Area
    shape: circle
    diameter: 180mm
    terms: [28 mm Area (Long)]
    translations: {ru: {name: Длинная область}}
  - name: Power 1 Cone
    shape: cone
    length: 75mm
    width: 75mm
    terms: [28 mm Cone]
    translations: {ru: {name: Конус Силы 1}}
  - name: Power 2 Cone
    shape: cone
    length: 120mm
    width: 75mm
    terms: [28 mm Cone]
    translations: {ru: {name: Конус Силы 2}}
  - name: Power 3 Cone
    shape: cone
    length: 180mm
    width: 75mm
    terms: [28 mm Cone]
    translations: {ru: {name: Конус Силы 3}}
  - name: Wall
    shape: rectangle
    length: 75mm
    width: 75mm
    count: 3
    terms: [28 mm Wall]
    translations: {ru: {name: Стена}}

  - name: Short (15 mm figures)
    shape: stick
    length: 50mm
    terms: [15 mm figures]
    translations: {ru: {name: Короткая (фигурки 15 мм)}}
  - name: Medium (15 mm figures)
    shape: stick
    length: 80mm
    terms: [15 mm figures]
    translations: {ru: {name: Средняя (фигурки 15 мм)}}
  - name: Long (15 mm figures)
    shape: stick
    length: 120mm
    terms: [15 mm figures]
    translations: {ru: {name: Длинная (фигурки 15 мм)}}
  - name: Short Area (15 mm figures)
    shape: circle
    diameter: 50mm
    terms: [15 mm Area (Short)]
    translations: {ru: {name: Короткая область (фигурки 15 мм)}}
  - name: Medium Area (15 mm figures)
    shape: circle
    diameter: 80mm
    terms: [15 mm Area (Medium)]
    translations: {ru: {name: Средняя область (фигурки 15 мм)}}
  - name: Long Area (15 mm figures)
    shape: circle
    diameter: 120mm
    terms: [15 mm Area (Long)]
    translations: {ru: {name: Длинная область (фигурки 15 мм)}}
  - name: Power 1 Cone (15 mm figures)
    shape: cone
    length: 50mm
    width: 50mm
    terms: [15 mm Cone]
    translations: {ru: {name: Конус Силы 1 (фигурки 15 мм)}}
  - name: Power 2 Cone (15 mm figures)
    shape: cone
    length: 80mm
    width: 50mm
    terms: [15 mm Cone]
    translations: {ru: {name: Конус Силы 2 (фигурки 15 мм)}}
  - name: Power 3 Cone (15 mm figures)
    shape: cone
    length: 120mm
    width: 50mm
    terms: [15 mm Cone]
    translations: {ru: {name: Конус Силы 3 (фигурки 15 мм)}}
  - name: Wall (15 mm figures)
    shape: rectangle
    length: 50mm
    width: 50mm
    count: 3
    terms: [15 mm Wall]
    translations: {ru: {name: Стена (фигурки 15 мм)}}
