# Check it: cardwright validate deck.yaml
# Print it: cardwright build deck.yaml
game: custom

cards:
  - name: Ambush
    deck: Events
    count: 3
    subtitle: Play at once
    text: |
      Move one model up to 6". It gets **+1** on its next attack.

      Text takes **bold**, *italic* and symbols such as :spade:.
    back: Event
    # image: ambush.jpg
  - {name: Lull, deck: Events, count: 2, text: Nothing happens., back: Event}

tables:  # Cardwright checks that each result of the dice has exactly one row.
  - name: Weather
    dice: 2d6
    rows:
      - {roll: 2-4, result: Fog, effect: Ranges are halved.}
      - {roll: 5-9, result: Clear}
      - {roll: 10+, result: Gale, effect: No flying.}

tokens:
  - {name: Wound, count: 10, icon: wound}
