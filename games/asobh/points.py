"""The points formula."""


def combat_points(combat: int) -> int:
    """Combat 0 counts as 1, which is how the rulebook prices its Bats, Bees and Ants."""
    return max(1, 5 * combat)


def doubled_points(quality: int, combat: int, abilities: int) -> int:
    """The formula before it is halved. `abilities` is the sum of the costs of traits and spells."""
    return (combat_points(combat) + abilities) * (7 - quality)


def points_for(quality: int, combat: int, abilities: int) -> int:
    """Halves round up, and nothing costs less than 1."""
    return max(1, (doubled_points(quality, combat, abilities) + 1) // 2)
