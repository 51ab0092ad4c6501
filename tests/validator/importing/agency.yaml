__card: Model
__version: 0.0.1
__custom: {tint: 120}
name: Mrs Pargeter
profile: Tea Lady
role: Villain
type: Co-Star
genres:
  - {name: Civilian, category: core, chr: A}
  - Crime
health: 2
ratings: '5'
photo: data:image/png;base64,AAAA
notes: Owes the canteen money.
description: >
  She pours for
  both sides.
stats: {fight: 3, shoot: 2, defence: 9, mind: 4, body: 2, spirit: 5}
star_quality:
  - {name: Elevenses, cost: 2, description: Every model within 3" sits down.}
special_effects:
  - {name: Gossip, cost: 0, description: ''}
weapons:
  - {type: Melee, attack: Tray, effects: 0 Health + Weakened. The target drops its biscuit, range: 0, strike: 6}
  - {type: Range, attack: Urn, effects: '2 Splashes, on fire', range: 4, strike: 7}
  - {type: Presence, attack: Glare, effects: Scared, range: 6, strike: 8}
---
__card: vehicle
id: 17
name: Tea Trolley
type: Vehicle
genres: [Civilian]
health: 2
ratings: 1
stats: {capacity: 1, defence: 7, armour: 2}
special_effects:
  - {name: Move 4”, cost: 0, description: It squeaks along.}
---
__card: gadget_small
name: Rock Cake
cost: 1
play: At tea time
weapon: [{range: 6, strike: 5}]
description: '**EFFECT**: Thrown hard.'
---
__card: gadget_small
name: Rock Cake
cost: 0
