"""The Second Edition's odds, duels and quick reference. Its source text stops before combat, which is borrowed."""

from .game import SecondEditionCombat

COMBAT = SecondEditionCombat
