"""7TV's odds, duels and quick reference."""

from .game import SeventvCombat

COMBAT = SeventvCombat
