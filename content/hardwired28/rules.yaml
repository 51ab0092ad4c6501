game: hardwired28
cards:
  - name: Dice Tiers
    deck: rules
    icons: [dice]
    text: |-
      **2d4, 2d6, 2d8, 2d10, 2d12.** A roll is the sum of your tier's two dice.

      **+1 DT** steps up one die size, and **-1 DT** steps down one.

      **Overflow.** 2d4 and 2d12 are the ends. A step beyond them goes to the opponent instead, reversed, once.

      **Opposed rolls.** Roll together; the higher sum wins. The lower tier takes a tie, and equal tiers roll again.
  - name: Attributes
    deck: rules
    icons: [chip]
    text: |-
      **Combat** attacks.

      **Defense** resists attacks.

      **Wits** is for Search, Interrogate and technical rolls.

      **Health** is the damage that a model can take before it is Out of Action. A model that has lost any is wounded.

      **Move** is the inches that it covers in an activation.

      **Armour** comes off the damage of each hit.
  - name: The Round
    deck: rules
    icons: [activation]
    text: |-
      **1.** Each player rolls three Corporate Blessings on a d8.

      **2.** Fill the bag: a token for each squad model, and one for each hostile or Coworker group.

      **3.** Draw a token. Its side activates one model, for a move and an action in either order. Each model activates once.

      **4.** Keep drawing until the bag is empty.

      A squad model that goes Out of Action loses its token at once. A group keeps its token until its last model has gone.
  - name: Engagement
    deck: rules
    icons: [engaged]
    text: |-
      A model up to 1" from an enemy, base to base, is **Engaged**, and cannot shoot.

      If it leaves without the Disengage action, every enemy that it leaves attacks it for free at -1 DT.

      **Improvised Combat.** With no melee weapon it fights at -2 DT Combat and cannot Riposte. It deals 1 Blunt damage unarmed, or d4 with a ranged weapon as a club.
  - name: Attacks
    deck: rules
    icons: [fight]
    text: |-
      **1.** The attacker names a target and a weapon.

      **2.** In melee the target picks Defense or Riposte. Against a shot it has only Defense.

      **3.** Both roll: Combat against Defense, or against Combat at -1 DT for a Riposte.

      **4.** The attacker hits by winning. A winning Riposte deals the defender's weapon damage to the attacker.

      **Double** the target's total: maximum damage. **Triple:** that and a Critical. **Tripled** by the target: a Fumble. A quadruple is +1 on either table, a quintuple +2, and so on.
  - name: Damage
    deck: rules
    icons: [wound]
    text: |-
      Roll the weapon's damage and add any from a Critical. Take off armour: **Light 1, Medium 2, Heavy 3**. The rest comes off Health.

      At 0 Health or less the model is **Out of Action**.

      **AP N** cancels N points of armour.

      **Knockback** belongs only to weapons that list it. It pushes the target straight back until an obstacle stops it. A model pushed over a drop takes falling damage.
  - name: Grenades
    deck: rules
    icons: [on-fire]
    text: |-
      One use, as an action. Pick a point up to 6" away and roll Combat against 2d6.

      **Failure:** it scatters d6", whatever the terrain.

      **Fumble:** it drops by the thrower.

      The **3" blast** hits every model under it, on any side. Roll damage for each. A grenade never scores a Critical.
  - name: Casting
    deck: rules
    icons: [bolt]
    text: |-
      A Broadcaster may Cast once an activation, as its action, at any range with LoS.

      **Offensive:** Wits against the target's Wits.

      **Support:** Wits against 2d6, on a friend.

      **Triple or better:** the power spreads to all valid targets up to 3" from the first. Focus and Swap never spread.

      **Tripled by the defence:** roll a Broadcast Fumble.
  - name: Morale
    deck: rules
    icons: [flee]
    text: |-
      As soon as a Boss is Out of Action, each model of its squad rolls Wits against 2d6, with +1 DT if it has a friend within 3".

      **Failure:** it Flees. It makes a full move for the closest edge, takes no action, and leaves on reaching it.

      A Fleeing model rolls again as each of its activations starts, until it passes.

      **Leaving the board,** except for a mission's goal: drop carried items at the edge, earn no Merits, and take d6 damage after the post-game healing.
  - name: Hostile Activation
    deck: hostiles
    icons: [skull]
    text: |-
      When a group's token comes out, make one behaviour roll for the whole group. All its models do that, starting with the one closest to a squad model.

      **No LoS:** it sees no enemy. **Has LoS:** it sees one, over 1" away. **Engaged:** one is within 1".

      Hostiles pay no heed to models that are Out of Action. Remove a hostile that goes Out of Action, and the group's token with its last model.
  - name: Spawning
    deck: hostiles
    icons: [warning]
    text: |-
      Roll a d6 for the faction, and a d2 between the two profiles of the tier: **Swarm** 1-2, **Normal** 3-4, **Elite** 5-6.

      A spawn of 3 is one group with one token; 4+4 is two groups with a token each. Models spawned by another faction use their own faction's grid.

      Unless the mission differs, they come as the round starts, on a random edge where nobody deployed. Set them 1" or more apart, as near the centre as they can be.

      **Random direction:** a d8 as a compass, a d12 as a clock, a d10's point, or a scatter die.
  - name: Setting Up
    deck: missions
    icons: [dice]
    text: |-
      Use a 2 foot square of dense terrain, with no open lane over 12", no LoS right across, and Cover in half the firing lanes or more. Find the Evidence Gap, then roll each mission table.

      **1.** The Bosses roll Wits. The winner is First Player.

      **2.** Place Loot Markers in turn, Second Player first.

      **3.** Place Coworkers in turn, First Player first.

      **4.** First Player chooses an edge, unless an Advantage differs.

      **5.** Deploy models in turn, Second Player first.

      **6.** First Player draws the first token.
  - name: Every Mission
    deck: missions
    icons: [objective]
    text: |-
      **Length.** The game ends after round 5 on a d6 roll of 3+, after round 6 on 2+, and always after round 7.

      **A tied game** goes to the side with more survivors, then to the Defender.

      **Markers.** The Defender places them before all else, 3" or more from edges. Loot, Coworkers and hostiles within 1" of one shift to the closest clear spot.

      **Exits** for a mission's goal are not Fleeing. A side deployed centrally uses the closest edge as its own.
  - name: After the Game
    deck: campaign
    icons: [coin]
    text: |-
      **1.** Note Merits: 1 for putting a rival squad's model Out of Action, 2 for its Boss, none for hostiles.

      **2.** Roll Exploration.

      **3.** Roll Injuries for models Out of Action.

      **4.** Roll any Promotions earned.

      **5.** Buy at full price; sell at half.

      **6.** Dismiss any models you wish.

      **7.** Replace the dead, free.

      **8.** Move items between models and the Lockers, which have no limit.

      **9.** Everyone heals fully.

      **10.** Models that fled take d6 damage.
  - name: The Campaign
    deck: campaign
    icons: [evidence]
    text: |-
      Squads begin with no Evidence or Leads, and keep both between games. A mission's winner rolls for Evidence Discovery unless the mission differs. **Ten different pieces of Evidence win.**

      **Recruits** have base attributes and no equipment. A model that misses a game is not replaced. A dismissed model's kit goes to the Lockers. Share out the kit afresh before each game.

      **If the Boss dies,** a Resource takes over for Morale and keeps its contract. It gains either both weapon classes or one tier of maximum armour.
