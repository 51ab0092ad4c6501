# A deck for a game of your own. Print it with: cardwright cards examples/custom/lighthouse.yaml
game: custom
cards:
  - name: The Lamp
    subtitle: Place
    deck: harbour
    corner: A♦
    image: lighthouse.svg
    text: While the lamp is lit, ships ignore **Fog**. Spend 1 ✪ each turn to keep it lit.
    back: Harbour
  - name: Fog
    subtitle: Weather
    deck: harbour
    count: 3
    corner: "2:spade:"
    text: |
      Each ship moves half as far, rounding up.

      *Discard this card when anyone plays a :diamond: card.*
    back: Harbour
  - name: Reef
    subtitle: Hazard
    deck: harbour
    count: 2
    corner: "7:club:"
    text: |
      The leading ship rolls a die.

      **1-3:** it runs aground, takes -1 Hull and misses a turn.
      **4-5:** it takes -1 Hull.
      **6:** it slips past.
    back: Harbour
  - name: Pilot
    subtitle: Crew
    deck: harbour
    corner: "Q:heart:"
    text: Once a turn, roll again for one **Reef**. The second roll stands.
    back: Harbour
  - name: Your turn
    subtitle: Player aid
    deck: rules
    text: |
      **1. Tide.** Roll on the Tide table.

      **2. Sail.** Move your ship up to 6".

      **3. Signal.** Play one Harbour card, then draw one.
    back: |
      **Winning.** The first ship to reach the quay with any Hull left wins.

      If every ship sinks, the keeper of the lamp wins.
tables:
  - name: Tide
    dice: 2d6
    rows:
      - {roll: 2-4, result: Ebb, effect: Each ship drifts 2" out to sea.}
      - {roll: 5-9, result: Slack water, effect: Nothing happens.}
      - {roll: 10-11, result: Flood, effect: Each ship drifts 2" towards the quay.}
      - {roll: 12, result: Spring tide, effect: Discard every Reef in play.}
tokens:
  - {name: Hull, count: 12, icon: wound}
