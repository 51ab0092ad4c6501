"""Odds by name, duels, balance and quick references: the jobs that stand on a game's combat rules."""
