# Wood elves at 400 points: rulebook profiles, and two variants of them.
game: asobh

profiles:
  - name: Warden Captain
    based_on: Ranger
    add_traits: [Leader]
  - name: Grove Seer
    based_on: Explorer
    combat: 1
    remove_traits: [Short Bow]
    add_traits: [Spell-caster]
    add_spells: [Fireball OR Lightning, Wall of Wood, Sleep]

roster:
  name: The Greenwood Wardens
  limit: 400
  faction: Wood Elves
  members:
    - {profile: Warden Captain, name: Ilsabet Thorn}
    - {profile: Grove Seer, choose: [Lightning]}
    - {profile: Archer w/hunting bow}
    - {profile: Ranger, count: 2}
    - {profile: Spearman, count: 2}
    - {profile: Explorer}
