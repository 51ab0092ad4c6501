import pytest


@pytest.fixture
def trial(check):
    """Validate one homebrew profile, given its keys in flow style, beside any other top-level YAML."""
    return lambda keys, more="": check(f"game: asobh\nprofiles:\n  - {{name: Trial, {keys}}}\n{more}")


@pytest.fixture
def warband(check):
    """Validate a warband of these members. `keys` are the roster's other keys."""
    return lambda members, keys="", more="": check(f"game: asobh\nroster: {{members: [{members}], {keys}}}\n{more}")


@pytest.fixture
def combat(check):
    """The combat rules for two Wood Elves of Quality 4+ and Combat 3, A and B, given their traits."""
    from cardwright.games.asobh.combat import COMBAT

    def combat(first, second, more=""):
        lines = (
            f"  - {{name: {name}, faction: Wood Elves, quality: 4, combat: 3, traits: [{traits}]}}\n"
            for name, traits in (("A", first), ("B", second))
        )
        return COMBAT(check(f"game: asobh\nprofiles:\n{''.join(lines)}{more}").packs[0].pack)

    return combat
