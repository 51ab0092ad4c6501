game: hardwired28
equipment:
  - name: Adrenaline
    type: consumable
    cost: 4
    text: +2" Move for the rest of the round.
    outcome: {}
  - name: Combat Stim
    type: consumable
    cost: 6
    text: +1 DT Combat for the rest of the game.
    outcome: {combat: +1}
  - name: Reflex Stim
    type: consumable
    cost: 6
    text: +1 DT Defense for the rest of the game.
    outcome: {defense: +1}
  - name: Coagulant
    type: consumable
    cost: 6
    text: An adjacent model stops bleeding.
    outcome: {stops_bleeding: true}
  - name: Antidote
    type: consumable
    cost: 6
    text: An adjacent model is cured of poison.
    outcome: {cures_poison: true}
  - name: Medkit
    type: consumable
    cost: 8
    text: An adjacent model regains d6 Health.
    outcome: {heals: d6}
  - name: Overcharge
    type: consumable
    cost: 10
    text: +2 DT Combat. The user takes d4 damage when the game ends.
    outcome: {combat: +2}
  - name: Trauma Kit
    type: consumable
    cost: 14
    text: Cancels every effect of one Critical.
    outcome: {cures: true}
