import pytest


@pytest.fixture
def trial(check):
    """Validate one homebrew profile, given its keys in flow style, beside any other top-level YAML."""
    return lambda keys, more="": check(f"game: asobh\nprofiles:\n  - {{name: Trial, {keys}}}\n{more}")


@pytest.fixture
def warband(check):
    """Validate a warband of these members. `keys` are the roster's other keys."""
    return lambda members, keys="", more="": check(f"game: asobh\nroster: {{members: [{members}], {keys}}}\n{more}")
