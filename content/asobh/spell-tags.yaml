game: asobh
spell_tags:
  - name: Affects Only Friends
    text: Foes are untouched, even inside its area.
  - name: Affects Only Living Targets
    aliases: [Affects Only Living, Living]
    text: Artificial and Undead models are immune.
  - name: Area
    parameter: text
    text: Reaches every base that touches a circle whose diameter is the named stick.
  - name: Attack
    text: Needs a Combat roll to hit. At range its Combat is its Power, plus any bonus that the spell gives.
  - name: Battlefield
    text: Covers the whole table.
  - name: Bypass Armor
    aliases: [Bypass Armour]
    text: Ignores non-magical armour (Heavily Armored).
  - name: Cast into Melee
    text: Its target may be in melee with the caster's friends.
  - name: Centered on Caster
    aliases: [Centred on Caster]
    text: Measure its area from the caster.
  - name: Cone
    text: Reaches every base that touches a triangle one Short wide at the far end. It is Short, Medium or Long in length at Power 1, 2 or 3.
  - name: Delayed Effect
    text: Works as the caster's next turn starts, unless the caster is by then Out-of-Action or off the table.
  - name: Enchantment
    text: Lasts until its own terms end it, the caster drops it (a free action), Break Enchantment works on it, or the caster is Out-of-Action, mind-controlled, Transfixed or off the table.
  - name: Extended Range
    text: Reaches two sticks at -1 Combat and three at -2.
  - name: Holdable
    text: May be kept in one hand and released later for 1 action. With both hands full the caster cannot cast. A held spell goes off on a caster who falls Prone or goes Out-of-Action, and on all in its area.
  - name: Illusion
    text: An illusory creature has Rabble and vanishes when beaten. Illusory terrain blocks line of sight, and is broken ground to any model but the caster that fails to resist it.
  - name: LoS Required
    aliases: [Line of Sight Required]
    text: The caster must see the target or the spot.
  - name: Melee
    text: May be cast on a foe in melee with the caster.
  - name: Morale
    text: The target tests Morale.
  - name: No Target Restriction
    text: May pick any target in sight, not just the nearest.
  - name: Ranged
    text: Cast at a distance. The rulebook does not define this tag; we suggest playing it as Variable Range.
  - name: Resisted
    text: The target rolls Quality on one die for each Power, and any failure lets the spell work. Against another spell, each side rolls a die plus Power, and the defender wins ties.
  - name: Sacrifice Required
    text: The caster must first kill in melee an adjacent friend, or a Prone or Transfixed foe. The energy keeps until it casts another spell, falls Prone or is Transfixed.
  - name: Self
    text: Works on the caster alone.
  - name: Shell
    text: A model carries one Shell at a time.
  - name: Summoning
    text: What is summoned appears beside the caster, or in range if the spell has one, even in melee. It may activate that turn, and is never counted for the warband's Morale. It vanishes if Unsummoned, or when the caster is Out-of-Action or off the table.
  - name: Touch Only
    text: The caster's base must touch the target's.
  - name: Variable Area
    text: Covers a circle whose radius is Short, Medium or Long at Power 1, 2 or 3.
  - name: Variable Range
    text: Its range is Short, Medium or Long at Power 1, 2 or 3. Traits that change the caster's ranged Combat, such as Good Shot, apply.
  - name: Wall
    text: One Short wide and tall, placed anywhere in range but on another Wall; models under it step just clear. It blocks line of sight unless its spell says otherwise. A caster keeps three at most, and a fourth replaces one. It only defends in melee, with Combat based on Power, and falls after as many lost fights as its Power, or one that is Lethal to it. Flying models ignore it; to Huge and Gargantuan ones it is a linear obstacle.
  - name: Weather
    text: Lasts until the caster drops it (a free action) or anyone casts another Weather spell.
