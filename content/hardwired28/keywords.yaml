# A squad's glossary holds each keyword that its cards use, by name or alias, and those marked `always`.
game: hardwired28
keywords:
  - name: DT
    always: true
    text: Dice tier, from 2d4 through 2d6, 2d8 and 2d10 to 2d12. +1 DT is one step up and -1 DT one down. A step past either end goes to the opponent instead, reversed, once.
  - name: AP
    text: AP N cancels N points of the target's armour.
  - name: Armour
    text: Comes off the damage of each hit. Light stops 1, Medium 2 and Heavy 3.
  - name: Cast
    text: An action, once an activation, at any range with LoS. Offensive powers roll Wits against Wits, support powers Wits against 2d6. A triple spreads to all valid targets up to 3" from the first; being tripled is a Broadcast Fumble.
  - name: Cover
    text: Terrain hides part of the target's body, so the attacker has -1 DT Combat.
  - name: Critical
    always: true
    text: Double the defender's total deals maximum damage. Triple it is a Critical, which also rolls on the table for the weapon's damage type.
  - name: Disengage
    text: The action that leaves melee safely. Without it, each enemy left behind attacks for free at -1 DT.
  - name: Engaged
    aliases: [engagement]
    always: true
    text: Up to 1" from an enemy. An Engaged model cannot shoot or Search.
  - name: Flee
    aliases: [Morale]
    text: Make a full move for the closest edge, take no action, and leave on reaching it. Roll Wits against 2d6 as each activation starts, to recover.
  - name: Fumble
    always: true
    text: The defender's total is triple the attacker's or more. The attacker rolls on a Fumble table.
  - name: Grenade
    text: One use, as an action. Pick a point up to 6" away and roll Combat against 2d6. A failure scatters d6"; a Fumble drops it by the thrower. The 3" blast hits everyone and never scores a Critical.
  - name: Knockback
    text: Only a weapon that lists it has it. A hit may push the target that far straight back. Obstacles stop it; a drop deals falling damage.
  - name: LoS
    text: Line of sight, to the target's head, torso or legs. Arms and weapons do not count.
  - name: Morale
    text: When the Boss goes Out of Action, each of its squad rolls Wits against 2d6, with +1 DT if a friend is within 3". Those that fail Flee.
  - name: Out of Action
    aliases: [OoA]
    always: true
    text: At 0 Health or less. Remove the model and its activation token, and roll an Injury after the game.
  - name: Riposte
    always: true
    text: In melee, defend with Combat at -1 DT instead of Defense. A win deals your weapon's damage to the attacker.
  - name: Search
    text: An action within 1" of a Loot Marker, while not Engaged. Roll Wits against 2d6.
  - name: Wounded
    text: Has lost any Health.
