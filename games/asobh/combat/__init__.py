"""This game's odds, duels and quick reference."""

from .game import AsobhCombat

COMBAT = AsobhCombat
