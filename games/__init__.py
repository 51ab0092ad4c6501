"""One package for each game: costs, legality, combat and what it prints."""
