# `healing` is what an adjacent Healer spends. A key is absent where the rulebook is silent.
game: asobh
conditions:
  - name: Blind
    icon: blind
    text: Moves only in random directions, Short at most for each action, and on rough or slippery ground falls Prone unless it passes a Quality roll. A foe that it walks into gets a Lethal Free Hack. Melee attacks on it get +2, and a double is a Gruesome Kill. It can do nothing that needs line of sight and gets no Leader bonus, but may join a group while touching a friend who can see.

  - name: Deaf
    aliases: [Deafened]
    icon: deaf
    text: Joins no group move, and neither gets nor gives a Leader bonus. -1 to Quality rolls to spot hidden foes.
    healing: 1 action.
    recovery: When the game ends.

  - name: Entangled
    icon: entangled
    text: Cannot move and does not help to outnumber. It still fights, but melee attacks on it get +2 and are Lethal.
    healing: None.
    recovery: A Task of 2 actions (4 if Animal or Dim-Witted, 1 if Huge), to which each adjacent model may give 1 action; or when the game ends.

  - name: Fatigued
    icon: hourglass
    text: Makes no Power Blows, and has -1 to bash doors or break things. Its third move in a turn uses the next shorter stick.
    healing: 1 action.

  - name: Gruesomely Killed
    aliases: [Gruesome Kill]
    icon: gruesomely-killed
    text: Tripled in combat, or doubled while Blind, Entangled, Prone, Sleeping or Transfixed. Friends within Long who can see it test Morale; then remove it. It is dead for good, with no survival roll.
    healing: None.

  - name: Mute
    icon: mute
    text: Cannot cast spells, read scrolls or speak an item's password. A Mute leader gives no orders and no bonus.
    healing: 1 action.
    recovery: When the game ends.

  - name: Out-of-Action
    icon: out-of-action
    text: Doubled in combat, or beaten while Prone, Sleeping or Transfixed. Lay it face down. After the game, if its side has not lost and the scenario allows, it rolls on the Survival table; otherwise it dies.
    healing: 1 action or a Potion of Healing, by the next turn at latest. It comes back Prone.
    recovery: None.

  - name: Poisoned
    icon: poisoned
    text: Its Quality is 1 worse for each dose, so 3+ becomes 4+. At Quality 7 it dies.
    healing: 1 action for each point.
    recovery: By magic or an antidote, or when the game ends.

  - name: Prone
    icon: prone
    text: "Every attack on it is Lethal: any loss puts it Out-of-Action, and a double is a Gruesome Kill. Melee attacks on it also get +2. It still fights back."
    healing: 1 action, and it stands at once.
    recovery: 1 action to stand.

  - name: Sleeping
    aliases: [Asleep]
    icon: sleeping
    text: Its Combat is 0, and every attack on it is a Lethal Free Hack with +2. It wakes if it survives one.
    healing: Any adjacent friend wakes it with 1 action, or 2 if the sleep is magical.
    recovery: When the game ends.

  - name: Staggering
    icon: staggering
    text: Joins no group activation, and goes Out-of-Action on rolling any 1 to activate or react. It then survives the game unless an adjacent foe spends 1 action to finish it. If Venomous Strike was the cause, it dies unless healed within a turn of collapsing.
    healing: 2 actions.

  - name: Transfixed
    icon: transfixed
    text: Can do nothing but break free, gives no Leader bonus, and falls if climbing or balancing. Every attack on it is a Lethal Free Hack with +2. It counts as living for Morale, but goes Out-of-Action if it fails a test.
    healing: 2 actions.
    recovery: 2 actions of its own, or when the game ends.

  - name: Turned to Stone
    icon: turned-to-stone
    text: "Takes no actions, and gives cover like a statue. A larger model can drag it with Short moves. A foe with a crushing weapon may roll a die to smash it: 1 breaks the weapon, and 5+ kills the model."
    healing: 3 actions, or a fitting spell or item.
    recovery: When the game ends.
