# Your own records. Print their cards: cardwright cards homebrew.yaml
game: asobh

abilities:  # `cardwright list asobh abilities` shows the rulebook's traits and spells.
  - name: Fungal Spores
    cost: 4
    text: Adjacent foes fight at -1.

profiles:
  # Cardwright works out the points. If you state `points`, it checks them.
  - {name: Hedge Witch, quality: 3, combat: 1, traits: [Spell-caster], spells: [Mist, Sleep], points: 60}
  - {name: Sporeling, quality: 4, combat: 2, traits: [Fungal Spores]}

  # A variant of a rulebook profile.
  - name: Warden Captain
    based_on: Ranger
    add_traits: [Leader]
    # image: captain.jpg
