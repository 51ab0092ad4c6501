# A warband calls for the templates of its `scale`: "28 mm figures", and "28 mm" before each tag of its spells.
game: asobh
templates:
  - name: Short
    shape: stick
    length: 75mm
    terms: [28 mm figures]
  - name: Medium
    shape: stick
    length: 120mm
    terms: [28 mm figures]
  - name: Long
    shape: stick
    length: 180mm
    terms: [28 mm figures]
  - name: Short Area
    shape: circle
    diameter: 75mm
    terms: [28 mm Area (Short)]
  - name: Medium Area
    shape: circle
    diameter: 120mm
    terms: [28 mm Area (Medium)]
  - name: Long Area
    shape: circle
    diameter: 180mm
    terms: [28 mm Area (Long)]
  - name: Power 1 Cone
    shape: cone
    length: 75mm
    width: 75mm
    terms: [28 mm Cone]
  - name: Power 2 Cone
    shape: cone
    length: 120mm
    width: 75mm
    terms: [28 mm Cone]
  - name: Power 3 Cone
    shape: cone
    length: 180mm
    width: 75mm
    terms: [28 mm Cone]
  - name: Wall
    shape: rectangle
    length: 75mm
    width: 75mm
    count: 3
    terms: [28 mm Wall]

  - name: Short (15 mm figures)
    shape: stick
    length: 50mm
    terms: [15 mm figures]
  - name: Medium (15 mm figures)
    shape: stick
    length: 80mm
    terms: [15 mm figures]
  - name: Long (15 mm figures)
    shape: stick
    length: 120mm
    terms: [15 mm figures]
  - name: Short Area (15 mm figures)
    shape: circle
    diameter: 50mm
    terms: [15 mm Area (Short)]
  - name: Medium Area (15 mm figures)
    shape: circle
    diameter: 80mm
    terms: [15 mm Area (Medium)]
  - name: Long Area (15 mm figures)
    shape: circle
    diameter: 120mm
    terms: [15 mm Area (Long)]
  - name: Power 1 Cone (15 mm figures)
    shape: cone
    length: 50mm
    width: 50mm
    terms: [15 mm Cone]
  - name: Power 2 Cone (15 mm figures)
    shape: cone
    length: 80mm
    width: 50mm
    terms: [15 mm Cone]
  - name: Power 3 Cone (15 mm figures)
    shape: cone
    length: 120mm
    width: 50mm
    terms: [15 mm Cone]
  - name: Wall (15 mm figures)
    shape: rectangle
    length: 50mm
    width: 50mm
    count: 3
    terms: [15 mm Wall]
