game: 7tv
templates:
  - name: Blast 3"
    shape: circle
    diameter: 3in
    always: true  # the script card Cutting Room Floor uses it
    translations: {ru: {name: 'Взрыв 3"'}}
  - name: Blast 5"
    shape: circle
    diameter: 5in
    terms: ['Blast 5"', Mind Tricks]
    translations: {ru: {name: 'Взрыв 5"'}}

  # The source text gives no size for these three. To change one, put a template of the same name in your own file.
  - name: Barrier
    shape: rectangle
    length: 4in
    width: 1in
    stand_in: true
    terms: [Barrier, Spray, Mind Tricks]
    note: Long edge centred on the attacker's base; for Spray, on the target.
    translations:
      ru: {name: Барьер, note: "Середина длинной стороны — у подставки атакующего; для Очереди — у цели."}
  - name: Beam
    shape: rectangle
    length: 8in
    width: 1in
    stand_in: true
    terms: [Beam, Mind Tricks]
    note: Short edge at the attacker's base.
    translations:
      ru: {name: Луч, note: Короткой стороной к подставке атакующего.}
  - name: Teardrop
    shape: teardrop
    length: 8in
    width: 3in
    stand_in: true
    note: Point at the attacker's base.
    translations:
      ru: {name: Капля, note: Остриём к подставке атакующего.}

  # Arc markers split a base into its front and back zones, of 180 degrees each.
  - name: Arc Marker 20 mm
    shape: arc
    diameter: 20mm
    terms: [Small]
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
    terms: [Large]
    translations: {ru: {name: Фронт и тыл 40 мм}}
  - name: Arc Marker 50 mm
    shape: arc
    diameter: 50mm
    terms: [Large]
    translations: {ru: {name: Фронт и тыл 50 мм}}
  - name: Arc Marker 60 mm
    shape: arc
    diameter: 60mm
    terms: [Massive]
    translations: {ru: {name: Фронт и тыл 60 мм}}
