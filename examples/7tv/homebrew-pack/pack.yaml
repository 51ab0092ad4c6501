# Studio Leftovers: a HOMEBREW pack for 7TV. None of it is from the rulebook, and none of it has been playtested.
#
# Cardwright has three of the book's ten props and none of its ten maguffins. This pack fills both decks with
# original cards, and shows how to write each kind of record. Copy the folder and change whatever you like.
#
#   cardwright validate pack.yaml               check everything
#   cardwright build pack.yaml                  print everything
#   cardwright cards pack.yaml --deck props     print one deck
#   cardwright cards 7tv --deck props           print the book's three props, to shuffle in
#
# To use the pack in a cast, add `include: [homebrew-pack/pack.yaml]` to the cast's file.

# Every file names its game, so that each can also be checked and printed alone.
game: 7tv

# Paths are relative to this file. How you split records between files is up to you.
include:
  - props.yaml      # cards: start here
  - maguffins.yaml  # a deck of your own
  - grimoire.yaml   # spells, and a profile that casts them
  - table.yaml      # a rolled table
  - tokens.yaml     # a token that rosters get when they need it
