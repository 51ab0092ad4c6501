# The profiles that the rulebook prints whole, by its rosters. The validator recomputes each one's points.
game: asobh
profiles:
  - name: Juvenile Lizardman Warrior w/hand weapon
    aliases: [Juvenile Lizardman Warrior with hand weapon]
    faction: Lizardmen
    points: 32
    quality: 4
    combat: 3
    traits: [Amphibious, Tailslap]
  - name: Adult Lizardman Warrior w/hand weapon
    aliases: [Adult Lizardman Warrior with hand weapon]
    faction: Lizardmen
    points: 42
    quality: 3
    combat: 3
    traits: [Amphibious, Tailslap]
  - name: Veteran Lizardman Warrior w/hand weapon
    aliases: [Veteran Lizardman Warrior with hand weapon]
    faction: Lizardmen
    points: 52
    quality: 3
    combat: 4
    traits: [Amphibious, Tailslap]
  - name: Lizardman Warrior w/weapon and small shield
    aliases: [Lizardman Warrior with weapon and small shield]
    faction: Lizardmen
    points: 48
    quality: 3
    combat: 3
    traits: [Amphibious, Melee Block, Tailslap]

  - name: Forest Guard
    faction: High Elves
    points: 38
    quality: 2
    combat: 3
    traits: [Rare 3]
  - name: High Elf Pureblood Warrior
    faction: High Elves
    points: 56
    quality: 3
    combat: 3
    traits: [Forester, Heavily Armored, Heavy Weapon, Leafwalk]
  - name: High Elf Pureblood Warrior w/shield
    aliases: [High Elf Pureblood Warrior with shield]
    faction: High Elves
    points: 48
    quality: 2
    combat: 3
    traits: [Block, Rare 3]
  - name: High Elf Forest Guard Cavalry
    faction: High Elves
    points: 82
    quality: 3
    combat: 3
    traits: [Agile, Forester, Heavily Armored, Long Move, Mounted]

  - name: Explorer
    faction: Wood Elves
    points: 27
    quality: 4
    combat: 2
    traits: [Forester, Short Bow]
  - name: Ranger
    faction: Wood Elves
    points: 42
    quality: 3
    combat: 2
    traits: [Forester, Good Shot, Short Bow]
  - name: Archer w/hunting bow
    aliases: [Archer with hunting bow]
    faction: Wood Elves
    points: 52
    quality: 3
    combat: 2
    traits: [Forester, Good Shot, Leafsight, Short Bow, Unerring Aim]
  - name: Spearman
    faction: Wood Elves
    points: 50
    quality: 3
    combat: 3
    traits: [Forester, Heavily Armored, Long Reach]

  - name: Heavy Orc Warrior w/buckler
    aliases: [Heavy Orc Warrior with buckler]
    faction: Orcs
    points: 33
    quality: 4
    combat: 3
    traits: [Heavily Armored, Melee Block]
  - name: Spearman w/shield
    aliases: [Spearman with shield]
    faction: Orcs
    points: 33
    quality: 4
    combat: 3
    traits: [Block, Long Reach]
  - name: Veteran Spearman
    faction: Orcs
    points: 38
    quality: 4
    combat: 3
    traits: [Block, Long Reach, Dashing]
  - name: Armored Spearman
    aliases: [Armoured Spearman]
    faction: Orcs
    points: 44
    quality: 4
    combat: 3
    traits: [Block, Heavily Armored, Long Reach, Dashing]

  - name: Green Slinger
    faction: Dwarves
    points: 17
    quality: 4
    combat: 2
    traits: [Short Move, Sling]
  - name: Green Light Infantry
    faction: Dwarves
    points: 11
    quality: 4
    combat: 2
    traits: [Short Move]
  - name: Light Infantry
    faction: Dwarves
    points: 14
    quality: 3
    combat: 2
    traits: [Short Move]
  - name: Trained Runner
    faction: Dwarves
    points: 26
    quality: 3
    combat: 2
    traits: [Free Disengage, Rare 3]
  - name: Trained Crossbow Wielder
    faction: Dwarves
    points: 28
    quality: 3
    combat: 2
    traits: [Crossbow, Short Move]

  - name: Javelineer
    faction: Goblins
    points: 18
    quality: 4
    combat: 2
    traits: [Javelin]
  - name: Infantry w/shield
    aliases: [Infantry with shield]
    faction: Goblins
    points: 21
    quality: 4
    combat: 2
    traits: [Block]
  - name: Heavy Infantry w/hand weapon
    aliases: [Heavy Infantry with hand weapon]
    faction: Goblins
    points: 23
    quality: 4
    combat: 3
  - name: Goblin Bowman
    faction: Goblins
    points: 27
    quality: 4
    combat: 2
    traits: [Poison, Short Bow]
  - name: Chosen Bowman
    faction: Goblins
    points: 36
    quality: 4
    combat: 2
    traits: [Good Shot, Poison, Short Bow, Unerring Aim]

  - name: Healer
    aliases: [Healer (P)]
    faction: Humans
    points: 24
    quality: 4
    combat: 1
    traits: [Healer]
  - name: Master Healer
    aliases: [Master Healer (P)]
    faction: Humans
    points: 32
    quality: 3
    combat: 1
    traits: [Healer]
  - name: Apprentice Spellcaster
    aliases: [Apprentice Spellcaster (P)]
    faction: Humans
    points: 44
    quality: 4
    combat: 1
    traits: [Lumbering, Spell-caster]
    spells: [Mist, Sleep]
  - name: Spellcaster
    aliases: [Spellcaster (P)]
    faction: Humans
    points: 98
    quality: 3
    combat: 1
    traits: [Spell-caster]
    spells: [Blast, Fireball OR Lightning, Mist, Sleep]

  - name: Greater Ghost Warrior
    aliases: [Greater Ghost Warrior (P)]
    faction: Undead
    points: 93
    quality: 2
    combat: 1
    traits: [Incorporeal, Terror, Undead]
  - name: Minor An-Mòr Daywalker Vampire
    aliases: [Minor An-Mòr Daywalker Vampire (P), Minor An-Mor Daywalker Vampire]
    faction: Undead
    points: 54
    quality: 4
    combat: 3
    traits: [Aim for the Head, Tough, Undead]
  - name: An-Mòr Daywalker Vampire
    aliases: [An-Mòr Daywalker Vampire (P), An-Mor Daywalker Vampire]
    faction: Undead
    points: 112
    quality: 3
    combat: 4
    traits: [Aim for the Head, Terror, Tough, Undead]
  - name: Greater An-Mòr Daywalker Vampire
    aliases: [Greater An-Mòr Daywalker Vampire (P), Greater An-Mor Daywalker Vampire]
    faction: Undead
    points: 128
    quality: 3
    combat: 4
    traits: [Aim for the Head, Drain, Terror, Tough, Undead]

  - name: Green Troll
    aliases: [Green Troll (P)]
    faction: Monsters & Beasts
    points: 57
    quality: 4
    combat: 4
    traits: [Big, Fearless, Regeneration]
  - name: Acquatic Troll
    aliases: [Acquatic Troll (P), Aquatic Troll]
    faction: Monsters & Beasts
    points: 62
    quality: 4
    combat: 4
    traits: [Amphibious, Big, Fearless, Regeneration]
  - name: Forest Troll
    aliases: [Forest Troll (P)]
    faction: Monsters & Beasts
    points: 62
    quality: 4
    combat: 4
    traits: [Big, Forester, Tough]
  - name: Cave Troll
    aliases: [Cave Troll (P)]
    faction: Monsters & Beasts
    points: 62
    quality: 4
    combat: 4
    traits: [Big, Bludgeon, Dim-Witted, Tough]

  - name: Lion Man Cub
    faction: Catfolk
    points: 27
    quality: 4
    combat: 3
    traits: [Steadfast]
  - name: Lynx Man Scout
    faction: Catfolk
    points: 72
    quality: 3
    combat: 3
    traits: [Composite Bow, Danger Sense, Forester, Mountaineer, Snow-Walk, Stealth]
  - name: Tiger Man Ranger
    faction: Catfolk
    points: 66
    quality: 3
    combat: 3
    traits: [Composite Bow, Fire into Melee, Forester, Stealth]
  - name: Smilodon Man Berserker
    faction: Catfolk
    points: 52
    quality: 3
    combat: 4
    traits: [Berserk, Mountaineer]

  - name: Village Militiaman w/spear and shield
    aliases: [Village Militiaman with spear and shield]
    faction: Halflings
    points: 26
    quality: 4
    combat: 2
    traits: [Block, Long Reach]
  - name: Veteran Village Militiaman w/spear and shield
    aliases: [Veteran Village Militiaman with spear and shield]
    faction: Halflings
    points: 36
    quality: 3
    combat: 2
    traits: [Expert Block, Long Reach]
  - name: Slinger
    faction: Halflings
    points: 30
    quality: 4
    combat: 2
    traits: [Gang, Good Shot, Sling]
  - name: Village Elder
    aliases: [Village Elder (P)]
    faction: Halflings
    points: 60
    quality: 3
    combat: 2
    traits: [Leader, Potion of Healing]

  - name: Minotaur Guard
    faction: Minotaurs
    points: 52
    quality: 3
    combat: 3
    traits: [Bludgeon, Danger Sense, Dashing]
  - name: Young Minotaur
    faction: Minotaurs
    points: 20
    quality: 4
    combat: 2
    traits: [Bludgeon, Dashing, Rabble]
  - name: Elite Minotaur Guard w/two handed weapon
    aliases: [Elite Minotaur Guard with two handed weapon]
    faction: Minotaurs
    points: 66
    quality: 3
    combat: 4
    traits: [Danger Sense, Dashing, Huge Weapon]
  - name: Minotaur Shaman
    aliases: [Minotaur Shaman (P)]
    faction: Minotaurs
    points: 46
    quality: 3
    combat: 3
    traits: [Dashing, Spell-caster]
    spells: [Flaming Touch]

  - name: Bats
    faction: Swarms
    points: 34
    quality: 3
    combat: 0
    traits: [Swarm, Flying, Free Disengage]
  - name: Vampire Bats
    faction: Swarms
    points: 72
    quality: 3
    combat: 2
    traits: [Swarm, Flying, Long Move, Free Disengage]
  - name: Bees or Wasps
    aliases: [Bees, Wasps]
    faction: Swarms
    points: 40
    quality: 3
    combat: 0
    traits: [Swarm, Flying, Fearless, Free Disengage, Poison, Short Move]
  - name: Ants
    faction: Swarms
    points: 11
    quality: 4
    combat: 0
    traits: [Swarm, Clinging, Fearless, Short Move]

  - name: Ratman Warrior
    faction: Ratmen
    points: 27
    quality: 4
    combat: 3
    traits: [Gregarious]
  - name: Ratman Champion
    faction: Ratmen
    points: 35
    quality: 4
    combat: 4
    traits: [Gregarious]
  - name: Ratman Champion with two-handed weapon
    aliases: [Ratman Champion w/two-handed weapon]
    faction: Ratmen
    points: 41
    quality: 4
    combat: 4
    traits: [Gregarious, Heavy Weapon]
  - name: Champion of Radah The Rodent God
    aliases: [Champion of Radah The Rodent God (P)]
    faction: Ratmen
    points: 82
    quality: 3
    combat: 4
    traits: [Gregarious, Quick, Tough]
