game: 7tv
tables:
  - name: Episode
    dice: 1d6
    note: Roll, or agree on one.
    rows:
      - {roll: 1, result: The Battle, effect: A straight fight.}
      - {roll: 2, result: The Escape, effect: The defenders must leave by the far edge.}
      - {roll: 3, result: The Race, effect: Turning two script cards pays more.}
      - {roll: 4, result: The Raid, effect: The attackers must remove a VIP.}
      - {roll: 5, result: The Rescue, effect: The attackers must free a VIP and get it away.}
      - {roll: 6, result: The Steal, effect: One cast carries a maguffin. Also called The Theft.}

  - name: Set-Up
    label: Step
    note: On a small area, consider halving the distances. Tropes, if used, are settled before step 3.
    rows:
      - {roll: 1, result: Episode, effect: Roll or choose.}
      - roll: 2
        result: Roles
        effect: Each rolls 1D6 + their cast's best Mind. The higher chooses to attack or defend.
      - roll: 3
        result: Objectives
        effect: >-
          Place 1D6 face down, in turns, defender first: at least 12" from start locations and over 6" apart.
          Optionally, the one furthest from any model is the maguffin: its taker draws a random maguffin card,
          to use once at any time.
      - roll: 4
        result: Models
        effect: >-
          The defender picks an edge, the attacker has the opposite one. Deploy within 3" of it:
          defender, then attacker, then Espionage models in that order.
      - {roll: 5, result: Script deck, effect: Build it for the table's size.}
      - roll: 6
        result: Props
        effect: >-
          One for each Star, Co-Star and model with Prop, plus any that effects give. After initiative,
          draw twice that many and keep half.
      - roll: 7
        result: Initiative
        effect: Each rolls 1D6 + best Mind. On a tie both gain ✪ and reroll. The winner starts; the loser gains ✪✪.

  - name: Script Deck
    label: Longest side
    columns: [Act One ♣, Act Two ♠, Finale ♦, Total]
    note: >-
      Shuffle each act apart. Stack them face down, Finale at the bottom and Act One on top. Turn one card on your
      first turn, then one or two a turn; of two, only the second is played. The scene ends with the turn of the last card.
    rows:
      - {roll: 2-3 feet, cells: ["5", "5", "5", "15"]}
      - {roll: 4 feet, cells: ["6", "6", "6", "18"]}
      - {roll: 5+ feet, cells: ["7", "7", "7", "21"]}

  - name: Plot Points
    label: For
    note: >-
      Your models in play pay in your action phase. Vehicles pay nothing, nor do Extras once you are axed.
      Dominated models pay the other side, and Captured ones pay their captor when it activates. Unspent ✪ carry over.
    rows:
      - {roll: Each Star, result: ✪✪}
      - {roll: Each Co-Star, result: ✪}
      - {roll: Each Extra, result: ½ ✪ (round the total up)}
      - {roll: Turning two script cards, result: ✪✪ to each side}
      - {roll: A Finale card face down on the deck, result: ✪✪ in your script phase}
      - {roll: Removing an enemy Star or Co-Star, result: ✪ for each starting Health}
      - {roll: Your Star or Co-Star claiming an objective, result: ✪✪}

  - name: Statistic Test
    label: Statistic
    note: >-
      Roll one die, with any stretch dice, to reach the target; 7+ needs a stretch die.
      Opposed test: each model rolls one die + its statistic, and the higher wins; reroll ties.
    rows:
      - {roll: 1, result: 7+}
      - {roll: 2, result: 6+}
      - {roll: 3, result: 5+}
      - {roll: 4, result: 4+}
      - {roll: 5, result: 3+}
      - {roll: 6+, result: 2+}

  - name: Strike and Defence Modifiers
    label: When
    note: Cover and obstacles also make the defender disadvantaged, so it adds no stretch dice.
    rows:
      - {roll: Each status on the attacker, result: -1 strike}
      - {roll: Aimed shot (a special action), result: +1 strike}
      - {roll: Each status on the defender, result: -1 defence}
      - {roll: Soft cover, result: +1 defence against shoot attacks}
      - {roll: Hard cover, result: +2 defence against shoot attacks}
      - {roll: Behind an obstacle, result: +2 defence against fight and presence attacks}

  - name: Backlash
    dice: 1d6
    note: Roll if any die of a spell attempt shows a natural 1. The caster takes the status after a successful spell is resolved, or at once if it failed.
    rows:
      - {roll: 1, result: Poisoned}
      - {roll: 2, result: Stunned}
      - {roll: 3, result: Immobilised}
      - {roll: 4, result: On Fire}
      - {roll: 5, result: Weakened}
      - {roll: 6, result: Distracted}

  - name: Vehicle Collision
    aliases: [Collision]
    dice: 2d6
    gaps: [12]
    note: >-
      A vehicle stops on meeting another. It rolls 1D6 + the distance it travelled, against 1D6 + the other's
      Defence, with no stretch dice. The loser rolls here. The source text lacks row 12: see page 193 of the Core Rulebook.
    rows:
      - {roll: 2-3, result: Death Race, effect: "-1D6 Health, with an Armour test for each point."}
      - {roll: 4, result: Fast & Furious, effect: The vehicle is On Fire.}
      - {roll: 5, result: Breakdown, effect: The vehicle is Immobilised.}
      - {roll: 6, result: Crash, effect: -1 Health to one occupant.}
      - {roll: 7-9, result: Duel, effect: "-1D3 Health, with an Armour test for each point."}
      - roll: 10
        result: Cannonball Run
        effect: Your opponent may move the vehicle 2D6". Models it touches where it stops are pushed 4".
      - {roll: 11, result: Gone in Sixty Seconds, effect: No effect.}

  - name: Victory Points
    label: For
    note: >-
      Add the episode's own awards. An episode ends when a side has no model in play, when the script deck is
      empty after an end phase, or on its own conditions.
    rows:
      - {roll: No enemy left in play, result: +2 VP (and none for axing)}
      - {roll: Enemy cast axed, result: +1 VP}
      - {roll: Each objective token held, result: +1 VP}
      - {roll: Holding the maguffin, result: +1D3 VP}
      - {roll: Each enemy Star or Co-Star removed, result: +1 VP for each starting Health}
      - {roll: Each enemy Star or Co-Star with any status at the end, result: +1 VP}

  - name: Victory Levels
    label: Lead
    note: The lead is the higher total of victory points less the lower.
    rows:
      - {roll: 0-1, result: Draw}
      - {roll: 2-3, result: Minor Victory}
      - {roll: 4-5, result: Decisive Victory}
      - {roll: 6-7, result: Crushing Victory}
      - {roll: 8+, result: Epic Victory}
