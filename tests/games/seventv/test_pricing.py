from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.core.diagnostics import Place
from cardwright.games.seventv import pricing
from cardwright.games.seventv.model import Casting, Discount, Effect, Group, Profile
from cardwright.games.seventv.pricing import cheapest_prices

NAMES = ["A", "B", "C"]
discounts = st.builds(
    Discount,
    name=st.sampled_from(["Deal", "Favour"]),
    profiles=st.lists(st.sampled_from(NAMES), max_size=2, unique=True).map(tuple),
    max_ratings=st.none() | st.integers(1, 4),
    price=st.none() | st.integers(0, 3),
    less=st.integers(1, 2),
    covers_all=st.booleans(),
)


@st.composite
def casts(draw):
    models = {}
    for name in NAMES:
        group = draw(st.none() | st.builds(Group, st.integers(2, 3), st.integers(1, 9)))
        profile = Profile(name, Place("cast"), "extra", "neutral", (), draw(st.integers(1, 5)), {}, group)
        if discount := draw(st.none() | discounts):
            effect = Effect("Deal", "Deal", "", casting=Casting(discount=discount))
            profile = replace(profile, special_effects=(effect,))
        models[profile] = draw(st.integers(1, 3))
    return models


def brute_force(models):
    """Try every discount, or none, on every model."""
    offers = [(effect.casting.discount, count) for profile, count in models.items() for effect in profile.effects()]
    each = list(Counter(models).elements())
    options = [[None, *(n for n, (d, _) in enumerate(offers) if d.price_of(model) is not None)] for model in each]
    totals = []
    for picks in product(*options):
        if all(discount.covers_all or picks.count(n) <= uses for n, (discount, uses) in enumerate(offers)):
            pairs = list(zip(each, picks, strict=True))
            total = sum(offers[pick][0].price_of(model) for model, pick in pairs if pick is not None)
            for model, count in Counter(model for model, pick in pairs if pick is None).items():
                groups, singles = divmod(count, model.group.models) if model.group else (0, count)
                total += min(count * model.ratings, singles * model.ratings + (groups and groups * model.group.ratings))
            totals.append(total)
    return min(totals)


def total(models):
    return sum(price.ratings for prices in cheapest_prices(models).values() for price in prices)


@settings(max_examples=150)
@given(casts())
def test_the_search_finds_what_brute_force_finds(models):
    assert total(models) == brute_force(models)
    assert {profile: len(prices) for profile, prices in cheapest_prices(models).items()} == models


@given(casts())
def test_order_changes_no_total(models):
    assert total(dict(reversed(models.items()))) == total(models)


def roster(check, members):
    return check(f"game: 7tv\nroster:\n  members: [{members}]\n").packs[0].pack.roster


@pytest.mark.parametrize(
    ("members", "ratings"),
    [
        *((f"{{profile: Cultist, count: {count}}}", price) for count, price in enumerate([2, 4, 5, 7], 1)),
        ("Cultist, Thug, {profile: Cultist, count: 2}", 7),
        ("Enforcer, {profile: Getaway Car, count: 2}", 10),
        ("{profile: Daredevil, count: 2}, Jeep, Van", 10),
        ("Daredevil, Enforcer, Getaway Car", 8),  # One discount a model.
        ("Innocent Soul, {profile: Cultist, count: 3}", 14),  # A free Cultist breaks the group.
        ("Innocent Soul, {profile: Cultist, count: 4}", 15),
        ("{profile: Alien Invader, count: 3}, {profile: Shuttlecraft, count: 2}", 19),
    ],
)
def test_the_rulebooks_prices(check, members, ratings):
    priced = roster(check, members)
    assert priced.total == sum(line.cost for line in priced.lines) == ratings


def test_a_line_names_its_discount(check):
    assert roster(check, "Knight, {profile: Steed, count: 2}").lines[1].note == "Cavalry: 1 at 2, not 3"


def test_hundreds_of_models_need_a_small_part_of_the_search(check, monkeypatch):
    monkeypatch.setattr(pricing, "SEARCH_STEPS", pricing.SEARCH_STEPS // 100)
    names = [
        "Innocent Soul",
        "Knight",
        "Gunslinger",
        "Steed",
        "Carriage",
        "Cultist",
        "Daredevil",
        "Goon",
        "Limo",
        "VIP",
    ]
    assert roster(check, ", ".join(f"{{profile: {name}, count: 20}}" for name in names)).total is not None


def test_a_search_given_up_is_an_error_and_no_price(check, monkeypatch):
    monkeypatch.setattr(pricing, "SEARCH_STEPS", 1)
    checked = check("game: 7tv\nroster:\n  members: [Innocent Soul, Cop]\n")
    assert [error.code for error in checked.errors] == ["limit-exceeded"]
    assert checked.packs[0].pack.roster.total is None
