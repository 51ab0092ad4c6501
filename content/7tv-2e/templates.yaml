game: 7tv-2e
templates:
  # The source text names no template. Gadgets transcribed by fans call for this one.
  - name: Blast 5"
    shape: circle
    diameter: 5in
    secondary_source: [diameter]
    terms: ['Blast 5"', 'Взрыв 5"']
    translations: {ru: {name: 'Взрыв 5"'}}

  # Arc markers split a base into its front and back zones, of 180 degrees each.
  - name: Arc Marker 20 mm
    shape: arc
    diameter: 20mm
    terms: [Small, Маленькая]
    translations: {ru: {name: Фронт и тыл 20 мм}}
  - name: Arc Marker 25 mm
    shape: arc
    diameter: 25mm
    always: true
    translations: {ru: {name: Фронт и тыл 25 мм}}
  - name: Arc Marker 32 mm
    shape: arc
    diameter: 32mm
    always: true
    translations: {ru: {name: Фронт и тыл 32 мм}}
  - name: Arc Marker 40 mm
    shape: arc
    diameter: 40mm
    terms: [Large, Большая]
    translations: {ru: {name: Фронт и тыл 40 мм}}
  - name: Arc Marker 50 mm
    shape: arc
    diameter: 50mm
    terms: [Large, Большая]
    translations: {ru: {name: Фронт и тыл 50 мм}}
  - name: Arc Marker 60 mm
    shape: arc
    diameter: 60mm
    terms: [Massive, Огромная]
    translations: {ru: {name: Фронт и тыл 60 мм}}
