# Ratmen at 400 points, with a homebrew trait, spell and profiles.
game: asobh

abilities:
  - name: Censer
    cost: 4
    tags: [weapon, two-handed]
    summary: A foe that recoils from it is Fatigued on 4+.
    text: When a living foe recoils from its melee attack, roll a die. On 4+ that foe is Fatigued.
    excludes_tags: [shield]
    warband: {max_models: 2}
  - name: Choking Fumes
    type: spell
    cost: 9
    spell_tags: [Variable Range, Area (Short), Resisted, Affects Only Living Targets]
    summary: Living models in a Short area resist or are Mute.
    text: Each model in the area that fails to resist is Mute.
    backfire: The caster is Mute.

profiles:
  - name: Gutter King
    based_on: Champion of Radah The Rodent God
    add_traits: [Leader]
  - name: Fume Priest
    faction: Ratmen
    quality: 4
    combat: 1
    traits: [Spell-caster, Gregarious]
    spells: [Choking Fumes, Blast, Protection From Arrows]
  - name: Censer Bearer
    based_on: Ratman Warrior
    add_traits: [Censer, Lethal (Dwarves)]
  - name: Sewer Rats
    faction: Ratmen
    quality: 4
    combat: 1
    traits: [Swarm, Clinging, Poison]

roster:
  name: The Gutter Court
  limit: 400
  faction: Ratmen
  members:
    - {profile: Gutter King, name: Skreel the Ninth}
    - {profile: Fume Priest}
    - {profile: Censer Bearer}
    - {profile: Ratman Champion}
    - {profile: Ratman Warrior, count: 5}
    - {profile: Sewer Rats, count: 2}
