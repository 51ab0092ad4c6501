# Special effects that several profiles share, and those that a customised Star or Co-Star may take (swappable).
game: 7tv
abilities:
  - name: Ambush
    action: passive
    swappable: true
    text: +1 to its strikes made within 1" of hard or soft cover.

  - name: Anachronism
    text: "{bars}"

  - name: Aware
    action: passive
    swappable: true
    text: Makes fight attacks through 360°, and attacks on it never count as in its back zone. Lost while Stunned.

  - name: Backstabber
    action: passive
    swappable: true
    text: Gets one stretch die on strikes into an enemy's back zone.

  - name: Battle-Hardened
    action: passive
    text: Avoids becoming Distracted, Stunned or Weakened on 5+ (1D6).
    combat: {resists: [Distracted, Stunned, Weakened], resists_on: 5}

  - name: Block
    action: passive
    swappable: true
    text: An enemy that comes within 1" must stop or move into base contact with it. Not while this model is knocked down, Stunned or Captured.

  - name: Bloodthirsty
    action: passive
    swappable: true
    text: Gain ✪ for each enemy it removes from play.

  - name: Brave
    action: passive
    swappable: true
    text: Immune to Scared. +1 strike against enemies that have a Scared weapon effect.
    combat: {immune: [Scared], strike: {bonus: 1, enemy_has: [Scared]}}

  - name: Break In
    action: passive
    swappable: true
    text: "May pass through a door or window in base contact: place it on the far side. May ignore obstacles."

  - name: Camouflage
    action: passive
    plot_points: 1
    swappable: true
    text: Until it has rolled a strike or the turn ends, it moves through models and ignores Block. Its strike counts as from the rear.
    combat: {strike: {from_behind: true, lasts: strike, enemy_lacks: [Aware]}}

  - name: Can't Hit A Barn Door
    action: passive
    text: Gain ✪ in your end phase if no activated model of this profile hit with a shoot attack this turn.
    combat: {gains_unless_shot_hits: true}

  - name: Climb
    action: passive
    swappable: true
    text: Its falls count as two levels shorter. A fall of up to two levels does not end its activation.

  - name: Delivery
    action: passive
    text: Your prop store gets one extra prop card.
    casting: {props: 1}

  - name: Demolish
    action: special
    plot_points: 1
    swappable: true
    text: Barrier. Obstacles the template touches are removed, and the area it covers becomes rough ground.

  - name: Disguise
    action: passive
    swappable: true
    text: May withdraw 1" when a fight attack targets it, before the strike. The attacker still spends the action.
    combat: {defence: {unaffected: true, attacks: [fight], max_range: 0}}

  - name: Dodge
    action: passive
    swappable: true
    text: Gets one stretch die to defend against fight attacks.
    combat: {defence: {dice: 1, attacks: [fight]}}

  - name: Electronic
    action: passive
    swappable: true
    text: Immune to Poisoned and Stunned.
    combat: {immune: [Poisoned, Stunned]}

  - name: Emotionless
    action: passive
    swappable: true
    text: Immune to Scared. Gets one stretch die to defend against presence attacks.
    combat: {immune: [Scared], defence: {dice: 1, attacks: [presence]}}

  - name: Espionage
    swappable: true
    text: Sets up after all other models, anywhere within 12" of an ally that lacks Espionage. Enemies cannot strike it in their first turn of a scene.
    combat: {starts_hidden: true}

  - name: Evasive Manoeuvre
    action: special
    text: Attacks on it in the enemy's next turn are disadvantaged.

  - name: Fight Back
    action: passive
    once_per_turn: true
    swappable: true
    text: After an enemy's fight attack targets it, it may answer with a fight attack that has that enemy in range.
    combat: {strikes_back: fight}

  - name: Fly
    parameter: inches
    action: passive
    swappable: true
    text: Flies {x}" a move action, with no penalty for rough ground or obstacles. May pass over models, but must end each move clear of their bases.
    combat: {sets_move: true}

  - name: Follow Up
    action: free
    swappable: true
    text: May move up to 2" after making a fight attack, if outside every enemy's fight range.

  - name: Hacker
    action: free
    plot_points: 1
    swappable: true
    text: Pass a Mind test to activate at once, for one action, any Robot or Electronic Extra in play with at most 1 Health.

  - name: Hide
    action: passive
    swappable: true
    text: While it has a bonus from cover (soft or hard) or obstacles, enemy shoot attacks from beyond half their range miss it.

  - name: Hotshot
    action: passive
    swappable: true
    text: Activates the vehicle it is in for free. Gets one stretch die on Armour tests.

  - name: Hypnotise
    action: special
    swappable: true
    text: An enemy within 4" with at most 1 Health, and neither Robot nor Electronic, becomes Dominated. It can hold only one enemy hypnotised at a time.
    combat: {inflicts: {status: Dominated, within: 4, max_health: 1, enemy_lacks: [Robot, Electronic]}}

  - name: Immunity
    action: passive
    swappable: true
    text: Avoids becoming Distracted, Captured or Immobilised on 4+ (1D6).
    combat: {resists: [Distracted, Captured, Immobilised], resists_on: 4}

  - name: Infamous
    action: passive
    swappable: true
    text: +1 strike on presence attacks at an enemy wholly in its front zone.
    combat: {strike: {bonus: 1, attacks: [presence]}}

  - name: Infected
    parameter: text
    text: Once an Infected enemy is at 0 Health, roll 1D6 every end phase. On a 1 it loses the status and stands up as a {x} in your cast.

  - name: Inhuman
    action: passive
    swappable: true
    text: May shed one status in your end phase, with no roll. Medic cannot restore its Health.
    combat: {sheds_status: true}

  - name: Inspirational
    action: passive
    text: Allies within 12" may reroll one defence die against presence attacks.

  - name: Intangible
    action: free
    plot_points: 1
    swappable: true
    text: Until it has rolled a strike or the turn ends, it moves through scenery, obstacles and models, ignores Block, and physical strikes cannot target it.

  - name: Invisible
    action: passive
    plot_points: 1
    swappable: true
    text: Until it has rolled a strike or the turn ends, it moves through models and ignores Block. Its strike counts as from the rear.
    combat: {strike: {from_behind: true, lasts: strike, enemy_lacks: [Aware]}}

  - name: Invulnerable
    action: passive
    plot_points: 1
    swappable: true
    text: When a physical strike hits it, roll 1D6. On 4+ it ignores the effects.
    combat: {defence: {save: 4, attacks: [fight, shoot]}}

  - name: Jump
    action: special
    once_per_turn: true
    text: Moves up to 5". Each enemy it passes over may make a free strike.
    combat: {leaps: 5}

  - name: Juvenile
    action: passive
    text: Gets one stretch die to defend against physical strikes by enemies that are not Juvenile.
    combat: {defence: {dice: 1, attacks: [fight, shoot], enemy_lacks: [Juvenile]}}

  - name: Large
    action: passive
    text: Enemies get one stretch die on physical strikes against it.
    combat: {immune: [Captured], defence: {enemy_dice: 1, attacks: [fight, shoot]}}

  - name: Leader
    parameter: number
    action: free
    swappable: true
    text: Of the allies within 6" yet to activate this turn, pick {x} to activate for free.

  - name: Light Armour
    action: passive
    swappable: true
    text: When a strike hits it, roll 1D6. On a 6 it ignores the effects.
    combat: {defence: {save: 6}}

  - name: Living Dead
    action: passive
    swappable: true
    text: Immune to Dominated, Poisoned and Scared. Gets one stretch die to defend against presence attacks.
    combat: {immune: [Dominated, Poisoned, Scared], defence: {dice: 1, attacks: [presence]}}

  - name: Loner
    action: passive
    swappable: true
    text: Activates for free when no other model is within 6".
    combat: {activates_free: far}

  - name: Lucky
    action: passive
    swappable: true
    text: This turn, one ally in base contact may reroll one die.

  - name: Magic User
    parameter: number
    action: passive
    swappable: true
    text: Has a magic pool of {x}D6 each activation. Picks its spells from {grimoires}.
    combat: {casts: {}}

  - name: Medic
    action: special
    swappable: true
    text: Pass a Mind test to restore 1 lost Health to one ally in base contact, unless Robot or Electronic.

  - name: Military Training
    action: passive
    text: On its strikes, each ✪ spent may add +1 in place of a stretch die.
    combat: {strike: {buys_bonus: true}}

  - name: Mount
    action: passive
    swappable: true
    text: A model with the matching Rider effect can ride it. Moves through models, ignoring Block, and pushes them just far enough to clear its way.

  - name: Move
    parameter: inches
    action: passive
    swappable: true
    text: Covers {x}" with each move action.
    combat: {sets_move: true}

  - name: Multitask
    action: free
    plot_points: 1
    swappable: true
    text: May take a third action this turn, if no action type (move, strike, special) is repeated.
    combat: {extra_action: {varied: true}}

  - name: On the Hunt
    action: free
    once_per_turn: true
    swappable: true
    text: When an enemy finishes a move action, this model may move 3" towards it, with no free strikes.

  - name: Parry
    action: passive
    swappable: true
    text: May force a reroll of one die in a fight strike against it. Never suffers free strikes.
    combat: {no_free_strikes: true, defence: {enemy_reroll: true, attacks: [fight]}}

  - name: Prop
    swappable: true
    text: Your prop store gets one extra prop card.
    casting: {props: 1}

  - name: Ready for Adventure
    action: passive
    text: Set aside the props Compass, Telescope and Well-Stocked Backpack as the game starts. Each objective token your cast claims may be traded for one of them.

  - name: Regenerate
    action: free
    plot_points: 1
    once_per_turn: true
    swappable: true
    text: Regains 1 lost Health on 4+ (1D6).
    combat: {regenerates_on: 4}

  - name: Reinforcements
    action: free
    plot_points: 1
    text: Once per act, if the driver passes a Mind test while this vehicle is in base contact with an edge of the playing area, bring back one removed Extra of up to 2 ratings.

  - name: Repair
    action: special
    swappable: true
    text: Pass a Mind test to restore 1 lost Health to one Robot, Electronic or Vehicle ally in base contact.

  - name: Rider
    parameter: text
    action: special
    swappable: true
    text: Gets on or off a {x} that has the Mount effect.

  - name: Robot
    action: passive
    swappable: true
    text: Immune to Dominated, Poisoned and Scared. Gets one stretch die to defend against presence attacks.
    combat: {immune: [Dominated, Poisoned, Scared], defence: {dice: 1, attacks: [presence]}}

  - name: Run Them Down
    action: passive
    text: +1 on a free strike that it gets from a charge attack.
    combat: {strike: {charge_bonus: 1}}

  - name: Ruthless
    action: passive
    swappable: true
    text: Immune to Distracted and Dominated. Risky shots never apply to it.
    combat: {immune: [Distracted, Dominated]}

  - name: Screamer
    action: passive
    swappable: true
    text: Activates for free when an enemy is within 6".
    combat: {activates_free: near}

  - name: Shakedown
    action: passive
    swappable: true
    text: When its attack hits, you may take ✪ from your opponent in place of the weapon effect.

  - name: Shield
    action: passive
    text: When a strike hits its front zone, roll 1D6. On 5+ it ignores the effects.
    combat: {defence: {save: 5, front_only: true}}

  - name: Sidekick
    action: passive
    swappable: true
    text: Name one ally as its boss (one sidekick to a boss). When the boss activates within 6", this model may activate for free.

  - name: Single Bound
    action: special
    once_per_turn: true
    swappable: true
    text: Moves up to 8", and may pass over enemies with no free strikes.
    combat: {leaps: 8}

  - name: Sixth Sense
    action: passive
    swappable: true
    text: Enemies within 8" lose Camouflage, Espionage and Invisible at once, and cannot use them.
    combat: {sees_hidden: 8}

  - name: Small
    action: passive
    swappable: true
    text: May move through enemy bases.

  - name: Spot Clue
    action: free
    swappable: true
    text: May move 8" if the move action ends in base contact with a maguffin or objective token.

  - name: Steal
    action: passive
    plot_points: 1
    once_per_turn: true
    swappable: true
    text: When your opponent discards a prop card, pass a Spirit test to take it for your prop store.

  - name: Streetwise
    action: free
    swappable: true
    text: Sheds Distracted and Immobilised on 4+ (1D6), even in your opponent's turn. You may add extra dice.
    combat: {resists: [Distracted, Immobilised], resists_on: 4}

  - name: Strength In Numbers
    action: passive
    text: +1 on fight strikes at an enemy in base contact with an ally that has this effect.

  - name: Tactics
    action: free
    swappable: true
    text: When it activates, up to two allied Extras within 6" may each make a free move of up to 2" at once.

  - name: Tough
    action: passive
    swappable: true
    text: Avoids becoming Stunned or Weakened on 4+ (1D6).
    combat: {resists: [Stunned, Weakened], resists_on: 4}

  - name: Unique
    text: At most one model of this profile in a cast.
    casting: {unique: true}

  - name: Unit Leader
    action: free
    plot_points: 1
    once_per_turn: true
    text: Any allies of the {units} unit within 6" that are yet to activate this turn may do so for free.

  - name: Vanish
    action: special
    plot_points: 1
    swappable: true
    text: 'First action only: place it 12" away, with no free strikes. Its activation then ends.'

  - name: Vehicle
    action: passive
    text: Immune to presence attacks, being knocked down, and every status but Immobilised and On Fire. Enemies get one stretch die on strikes against it.
    combat:
      immune: [Captured, Distracted, Dominated, Infected, Poisoned, Scared, Stunned, Weakened]
      stays_up: true
      defence: {enemy_dice: 1}

  - name: Veteran
    action: passive
    swappable: true
    text: Avoids becoming Scared, Stunned or Weakened on 4+ (1D6).
    combat: {resists: [Scared, Stunned, Weakened], resists_on: 4}

  - name: Wild Thing
    action: passive
    swappable: true
    text: Treats woods and rough ground as clear. May ignore obstacles and Poisoned.
    combat: {immune: [Poisoned]}
