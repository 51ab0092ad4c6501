"""Hardwired 28's odds, duels and quick reference."""

from .game import HardwiredCombat

COMBAT = HardwiredCombat
