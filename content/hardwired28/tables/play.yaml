game: hardwired28
tables:
  - name: Corporate Blessings
    aliases: [Blessings]
    dice: 1d8
    note: Each player rolls three times a round. A model takes at most one blessing a round.
    rows:
      - {roll: 1, result: Denied, effect: 'No blessing, but one model gets a bonus action.'}
      - {roll: 2, result: Reroll, effect: Roll one die again.}
      - {roll: 3, result: Boost, effect: One roll has +1 DT.}
      - {roll: 4, result: Overtime, effect: Two actions for one model.}
      - {roll: 5, result: Severance, effect: Maximum weapon damage on one attack.}
      - {roll: 6, result: Synergy, effect: Bonus action for a model that activates within 6" of an ally.}
      - {roll: 7, result: Wellness, effect: One model regains d4 Health at any point in its activation.}
      - {roll: 8, result: Surplus, effect: Roll two more; 8s do not count.}
  - name: Search
    dice: 1d20
    note: Remove the marker. Roll an item on its own table.
    rows:
      - {roll: 1, result: Grenade}
      - {roll: 2, result: Light armour}
      - {roll: 3, result: 4 subs}
      - {roll: 4, result: Melee weapon}
      - {roll: 5, result: 6 subs}
      - {roll: 6, result: 1 Evidence}
      - {roll: 7, result: Consumable}
      - {roll: 8, result: 8 subs}
      - {roll: 9, result: Ranged weapon}
      - {roll: 10, result: 1 Evidence and 1 Lead}
      - {roll: 11, result: Medium armour}
      - {roll: 12, result: 1 Evidence}
      - {roll: 13, result: Gear}
      - {roll: 14, result: 12 subs}
      - {roll: 15, result: Heavy armour}
      - {roll: 16, result: 15 subs}
      - {roll: 17, result: 1 Merit}
      - {roll: 18, result: 20 subs}
      - {roll: 19, result: 1 Evidence}
      - {roll: 20, result: 'Roll twice, ignoring 20s'}
  - name: Interrogate
    dice: 2d4
    note: Roll after winning the Interrogate action, and remove the Coworker.
    rows:
      - {roll: 2, result: False Data, effect: Lose 1 Evidence.}
      - {roll: 3, result: Misdirection, effect: 'You learn nothing, but get a bonus action.'}
      - {roll: 4, result: Bribe Offer, effect: Gain 10 subs.}
      - {roll: 5, result: Rumor, effect: Gain 1 Lead.}
      - {roll: 6, result: Cooperates, effect: Gain 1 Evidence.}
      - {roll: 7, result: Talkative, effect: Gain 1 Evidence and 1 Lead.}
      - {roll: 8, result: Full Disclosure, effect: Gain 1 Merit.}
  - name: Actions
    deck: rules
    label: Action
    rows:
      - {roll: Attack, result: 'Combat against Defense, for weapon damage.'}
      - {roll: Move Again, result: Make a second move.}
      - {roll: Disengage, result: Leave melee with no free attack.}
      - {roll: Aim, result: 'Name a target: +1 DT on the next shot. Moving or taking damage spoils it.'}
      - {roll: Interact, result: Take an objective or a weapon within 1".}
      - {roll: Search, result: 'Loot Marker within 1": Wits against 2d6. Not while Engaged.'}
      - {roll: Interrogate, result: 'Coworker within 1": Wits against Wits, +1 DT if it is wounded.'}
      - {roll: Cast, result: Broadcasters only. See Casting.}
  - name: Movement
    deck: rules
    label: Move
    columns: [Cost, Limit]
    note: Measure from the base's edge. **Falling:** the first 3" are safe; each further 3" or part deals 1d6. So 4-6" is 1d6, 7-9" is 2d6 and 10-12" is 3d6.
    rows:
      - {roll: Climb, cells: [2" for each 1" up, Climbable surfaces]}
      - {roll: Jump a gap, cells: [1" for each 1" across, 2" at most]}
      - {roll: Drop, cells: [Free, 3" at most]}
  - name: Shooting
    deck: rules
    label: Case
    note: Modifiers add up. The shooter needs LoS to the target's head, torso or legs, and must not be Engaged. Range is unlimited unless the weapon gives one (grenades 6"). The target rolls Defense and cannot Riposte.
    rows:
      - {roll: Cover, result: -1 DT Combat. Terrain hides any part of the body.}
      - {roll: On the move, result: -1 DT Combat if the shooter moved. Melee attacks are not affected.}
      - {roll: Into melee, result: '-1 DT. A miss strikes a random other model up to 1" from the target, if there is one; a Fumble deals it a Critical.'}
