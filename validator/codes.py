"""Codes for faults in a file itself, before any game's rules apply."""

from ..core.diagnostics import Code

_DECK = "game: custom\ncards:\n  - name: Omen\n"

UNREADABLE_FILE = Code(
    "unreadable-file",
    "A file is missing, cannot be opened, or is not text.",
    failing="game: custom\ninclude: [missing.yaml]\n",
    passing="game: custom\ninclude: []\n",
)
GUESSED_ENCODING = Code(
    "guessed-encoding",
    "A file is not UTF-8 and does not name its encoding, so accented letters may have been misread.",
    severity="warning",
)
EMPTY_FILE = Code("empty-file", "A file holds nothing.", failing="# To do.\n", passing="game: custom\n")
SYNTAX = Code(
    "syntax",
    "A file is not well-formed YAML or JSON, or uses a YAML tag.",
    failing=_DECK + "    text: Choose: draw or discard.\n",
    passing=_DECK + '    text: "Choose: draw or discard."\n',
)
DUPLICATE_KEY = Code(
    "duplicate-key",
    "A key stands twice in one record, so one value would be lost.",
    failing=_DECK + "    count: 2\n    count: 3\n",
    passing=_DECK + "    count: 3\n",
)
CUT_BY_COMMENT = Code(
    "cut-by-comment",
    "In YAML a space and # start a comment, which here seems to cut a value short.",
    severity="warning",
    failing=_DECK + "    text: Move to space #3.\n",
    passing=_DECK + '    text: "Move to space #3."\n',
)
UNKNOWN_KEY = Code(
    "unknown-key",
    "A key means nothing in its place.",
    failing=_DECK + "    cuont: 3\n",
    passing=_DECK + "    count: 3\n",
)
UNKNOWN_GAME = Code(
    "unknown-game", "A file names no game that is known.", failing="game: 7tv3\n", passing="game: 7tv\n"
)
WRONG_GAME = Code("wrong-game", "A file includes one that is written for another game.")
NEWER_FORMAT = Code(
    "newer-format",
    "A file is in a format that this release does not read.",
    failing="format: 99\ngame: custom\n",
    passing="format: 1\ngame: custom\n",
)
INCLUDE_CYCLE = Code(
    "include-cycle",
    "Files include each other in a circle.",
    failing="game: custom\ninclude: [case.yaml]\n",
    passing="game: custom\ninclude: []\n",
)
CANNOT_ALLOW = Code(
    "cannot-allow",
    "`allow` names a code that does not exist, or one that no house rule can waive.",
    failing="game: 7tv\nallow: [unknown-name]\n",
    passing="game: 7tv\nallow: [over-limit]\n",
)
