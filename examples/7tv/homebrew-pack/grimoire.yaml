# HOMEBREW. A grimoire of your own is checked and printed like the book's.
game: 7tv
grimoires:
  # A grimoire has no subtitle, so its name carries the mark. An alias keeps it short to type.
  - name: The Book of Stagecraft (Homebrew)
    aliases: [The Book of Stagecraft]
    spells:
      # The caster rolls magic dice, adds `stat` (mind, body or spirit) and must reach `difficulty`.
      # Each of the book's grimoires has one spell at 9, one at 11 and one at 13.
      - name: Limelight
        stat: spirit
        difficulty: 9
        # `>-` joins the lines below into one paragraph.
        text: >-
          Give one enemy within 10" a Limelight token. It gains nothing from cover until you are next on screen;
          then remove the token.
      - name: Trapdoor
        stat: mind
        difficulty: 11
        text: >-
          Set down one ally within 3" of the caster up to 6" from where it stands, touching no enemy. There are no
          free strikes. Vehicles and Captured models cannot be chosen.
      - name: Bring the House Down
        stat: mind
        difficulty: 13
        text: >-
          Put the Blast 3" template within 8" of the caster. Roll on the Set Mishaps table for each model it touches.

# The book's casters are tied to the book's grimoires, so here is one who can read the new one.
profiles:
  # `based_on` starts from one of the book's Stars or Co-Stars, and Cardwright prices each change.
  - name: Stage Conjuror (Homebrew)
    based_on: Mastermind
    add_effects: [Magic User (2)]
    # Without `grimoires`, a new caster may use any of them.
    grimoires: [The Book of Stagecraft]
