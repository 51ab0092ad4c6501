"""Turning lists and other programs' files into checked Cardwright files, and rosters into lists."""
