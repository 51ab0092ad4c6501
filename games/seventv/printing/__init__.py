"""7TV game objects as cards, a roster sheet and a glossary."""
