"""The cheapest price of a cast.

Group prices make the saving of a discount uneven, so no greedy choice is right. The search goes profile by profile,
keeping the cheapest way to reach each number of uses left of the discounts that later profiles could still take.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from .model import Discount, Profile

# The rulebook's discounts need a small part of this for hundreds of models. Only tangles of homebrew ones reach it.
SEARCH_STEPS = 4_000_000


class TooTangledError(Exception):
    """The search was given up, so the cheapest price is unknown."""


@dataclass(frozen=True)
class ModelPrice:
    """What one model costs, and why: by the named discount, or as part of a group."""

    ratings: int
    discount: str = ""
    grouped: bool = False


@dataclass(frozen=True)
class _Pool:
    """Discounts with the same terms, by the effect's name for each use that the cast has of them."""

    terms: Discount
    names: tuple[str, ...]


# The uses taken so far, as a chain of (earlier uses, profile, pool, models covered).
_Uses = tuple["_Uses", Profile, _Pool, int] | None


def cheapest_prices(models: Mapping[Profile, int]) -> dict[Profile, list[ModelPrice]]:
    """A price for each model of each profile, those at full price first. The order of `models` changes no total."""
    discounts = [
        (effect.casting.discount, count)
        for profile, count in models.items()
        for effect in profile.effects()
        if effect.casting.discount
    ]
    standing = [discount for discount, _ in discounts if discount.covers_all]
    pools = _pools([(discount, count) for discount, count in discounts if not discount.covers_all])
    unused = {pool: iter(pool.names) for pool in pools}
    covered: dict[Profile, list[ModelPrice]] = {profile: [] for profile in models}
    for profiles in _rivals(list(models), pools):
        uses = _search(profiles, models, pools, standing)
        while uses:
            uses, profile, pool, count = uses
            price = pool.terms.price_of(profile) or 0
            covered[profile] += [ModelPrice(price, name) for name in islice(unused[pool], count)]
    return {
        profile: _without_pools(profile, models[profile] - len(prices), standing) + prices
        for profile, prices in covered.items()
    }


def _pools(discounts: list[tuple[Discount, int]]) -> list[_Pool]:
    names: dict[Discount, list[str]] = {}
    for discount, count in sorted(discounts, key=lambda pair: pair[0].name):
        names.setdefault(replace(discount, name=""), []).extend([discount.name] * count)
    return [_Pool(terms, tuple(uses)) for terms, uses in names.items()]


def _rivals(profiles: list[Profile], pools: list[_Pool]) -> list[list[Profile]]:
    """Sets of profiles that compete for discounts, each of which can be priced alone."""
    takers = [{profile for profile in profiles if pool.terms.price_of(profile) is not None} for pool in pools]
    sets: list[set[Profile]] = []
    for taking in filter(None, takers):
        sets = [other for other in sets if not other & taking] + [taking.union(*(s for s in sets if s & taking))]
    choices = Counter(profile for taking in takers for profile in taking)
    # Those with most choice go first, while there are few states.
    return [sorted(rivals, key=lambda profile: (-choices[profile], profile.name)) for rivals in sets]


def _search(
    profiles: list[Profile], models: Mapping[Profile, int], pools: list[_Pool], standing: Sequence[Discount]
) -> _Uses:
    prices = [[pool.terms.price_of(profile) for pool in pools] for profile in profiles]
    # (Uses left of each pool, models of the current profile covered) -> (cost so far, the uses that give it).
    states: dict[tuple[tuple[int, ...], int], tuple[int, _Uses]] = {(tuple(len(p.names) for p in pools), 0): (0, None)}
    steps = 0
    for position, profile in enumerate(profiles):
        count = models[profile]
        for index, price in enumerate(prices[position]):
            if price is None:
                continue
            needed_later = any(later[index] is not None for later in prices[position + 1 :])
            before, states = states, {}
            for (left, covered), (cost, uses) in before.items():
                most = min(left[index], count - covered)
                if (steps := steps + most + 1) > SEARCH_STEPS:
                    raise TooTangledError
                for taken in range(most + 1):
                    key = (
                        (*left[:index], left[index] - taken if needed_later else 0, *left[index + 1 :]),
                        covered + taken,
                    )
                    if key not in states or cost + taken * price < states[key][0]:
                        states[key] = (cost + taken * price, (uses, profile, pools[index], taken) if taken else uses)
        rest = cache(lambda uncovered, of=profile: sum(p.ratings for p in _without_pools(of, uncovered, standing)))
        before, states = states, {}
        for (left, covered), (cost, uses) in before.items():
            total = cost + rest(count - covered)
            if (left, 0) not in states or total < states[left, 0][0]:
                states[left, 0] = (total, uses)
    return min(states.values(), key=lambda state: state[0])[1]


def _without_pools(profile: Profile, count: int, standing: Sequence[Discount]) -> list[ModelPrice]:
    """The cheapest prices from groups and from discounts that cover every model."""
    full, group = profile.ratings or 0, profile.group
    offers = [ModelPrice(price, offer.name) for offer in standing if (price := offer.price_of(profile)) is not None]
    single = min(offers, key=lambda offer: (offer.ratings, offer.discount), default=ModelPrice(full))
    if group is None or group.ratings >= group.models * single.ratings:
        return [single] * count
    groups, singles = divmod(count, group.models)
    # The saving shows on the models that complete a group: 2, 2 and 1 for "5 for 3".
    shares = [ModelPrice(max(0, min(full, group.ratings - n * full)), grouped=True) for n in range(group.models)]
    return shares * groups + [single] * singles
