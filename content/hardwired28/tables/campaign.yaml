game: hardwired28
tables:
  - name: Injuries
    deck: campaign
    dice: 2d6
    modified: true
    note: A model with no maximum Health left leaves the squad.
    rows:
      - {roll: 3 or less, result: Terminated, effect: Leaves the squad.}
      - {roll: 4, result: Degraded, effect: -1 maximum Health.}
      - {roll: 5, result: Scrambled, effect: -1 DT Wits.}
      - {roll: 6, result: Exposed, effect: -1 DT Defense.}
      - {roll: 7, result: Scarred, effect: Nothing lasting.}
      - {roll: 8, result: Diminished, effect: -1 DT Combat.}
      - {roll: 9, result: Hobbled, effect: -1" Move.}
      - {roll: 10, result: Sidelined, effect: Misses the next game.}
      - {roll: 11, result: Glitch, effect: Gains 1 Merit.}
      - {roll: 12, result: Reviewed, effect: Rolls a free Promotion.}
  - name: Promotion
    deck: campaign
    dice: 2d6
    note: Roll at 1, 2, 4, 7, 11, 16 and 22 Merits; each gap is one longer than the last. Attributes stay between 2d4 and 2d12.
    rows:
      - {roll: 2, result: Demotion, effect: -1 DT on its lowest attribute.}
      - {roll: 3, result: Bonus, effect: +1 maximum Health.}
      - {roll: 4, result: Transfer, effect: +1" Move.}
      - {roll: 5, result: Clearance, effect: '+1 DT Combat, or a power.'}
      - {roll: 6, result: Coverage, effect: +1 DT Defense.}
      - {roll: 7, result: Promotion, effect: 'One of: +1 DT on any attribute, +1" Move, +1 Health, a power.'}
      - {roll: 8, result: Training, effect: +1 DT Wits.}
      - {roll: 9, result: Raise, effect: '+1 DT Combat, or a power.'}
      - {roll: 10, result: Benefits, effect: +2 maximum Health.}
      - {roll: 11, result: Relocation, effect: +2" Move.}
      - {roll: 12, result: Fast-track, effect: +1 DT on each of two attributes.}
  - name: Exploration
    deck: campaign
    label: Total
    columns: [Result, Subs]
    note: Roll Wits for every surviving model and add all the rolls together.
    rows:
      - {roll: 1-5, cells: [Marginal Returns, 0]}
      - {roll: 6-10, cells: [Standard Haul, 5]}
      - {roll: 11-15, cells: [Fair Extraction, 10]}
      - {roll: 16-25, cells: [Acceptable Yield, 15]}
      - {roll: 26-40, cells: [Above Quota, 20]}
      - {roll: 41-60, cells: [Surplus Discovery, 25]}
      - {roll: 61+, cells: [Windfall Dividend, 30]}
  - name: Evidence Discovery
    secondary_source: [rows]
    deck: campaign
    dice: 1d10
    note: 'First spend any Leads: each buys one re-roll of a result that you already hold. A new result is recorded; a repeat gives 1 Lead.'
    rows:
      - {roll: 1, result: Corrupted Signal Fragment}
      - {roll: 2, result: Witness Deposition}
      - {roll: 3, result: Unmarked Coordinates}
      - {roll: 4, result: Monk's Confession}
      - {roll: 5, result: Pre-Tethering Blueprint}
      - {roll: 6, result: Suppression Order}
      - {roll: 7, result: Founders' Correspondence}
      - {roll: 8, result: Frequency Analysis}
      - {roll: 9, result: Tethering Protocol Zero}
      - {roll: 10, result: The Source Recording}
