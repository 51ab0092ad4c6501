"""Any other game: cards, tables and tokens, with no cost rules."""

from ..interface import Game, Pack

GAME = Game(id="custom", title="Custom", cost_unit="", look="custom", pack=Pack)
