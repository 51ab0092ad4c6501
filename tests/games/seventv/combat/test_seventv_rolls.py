"""Exact odds against brute force and against icepool, each with the rules written afresh."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

import icepool
import pytest

from cardwright.games.seventv.combat import checks
from cardwright.games.seventv.combat.checks import Stance
from cardwright.games.seventv.combat.stretch import Throw, reaches, scores

FACES = range(1, 7)


def total(dice):
    highest, *others = sorted(dice, reverse=True)
    return highest + sum(die >= 4 for die in others)


@cache
def best_play(dice, target, reroll, parry, unreliable):
    """`dice` are (face, already rerolled). Each side tries every die that it could reroll."""
    faces = [face for face, _ in dice]
    passes = total(faces) >= target and not (unreliable and 1 in faces)
    if not (parry if passes else reroll):
        return Fraction(passes)
    left = (reroll, False) if passes else (False, parry)
    tries = [
        sum(
            best_play(tuple(sorted([*dice[:i], (new, True), *dice[i + 1 :]])), target, *left, unreliable)
            for new in FACES
        )
        / 6
        for i, (_, rerolled) in enumerate(dice)
        if not rerolled
    ]
    return (min if passes else max)([Fraction(passes), *tries])


def brute_force(throw, target):
    chance = Fraction(0)
    for faces in combinations_with_replacement(FACES, throw.dice):
        ways = factorial(throw.dice) // prod(factorial(faces.count(face)) for face in FACES)
        dice = [(face, False) for face in faces]
        starts = [[*dice[:-1], (new, True)] for new in FACES] if throw.distracted else [dice]
        results = [best_play(tuple(sorted(start)), target, *throw[2:]) for start in starts]
        chance += ways * sum(results) / len(results)
    return chance / 6**throw.dice


@pytest.mark.parametrize("switches", list(product((False, True), repeat=4)))
def test_every_mix_of_rerolls_matches_brute_force(switches):
    for dice, target in [*product((1, 2, 3), (0, 2, 4, 5, 6, 7, 8, 9)), (6, 8)]:
        throw = Throw(dice, *switches)
        assert reaches(throw, target) == brute_force(throw, target), (throw, target)


def stretched(dice):
    """Each die past the first of 4 or more adds 1."""

    class Score(icepool.MultisetEvaluator):
        def initial_state(self, order, outcomes, size):
            return 0, 0

        def next_state(self, state, order, face, count):
            return (max(state[0], face) if count else state[0]), state[1] + (count if face >= 4 else 0)

    return Score().evaluate(icepool.d6.pool(dice)).map(lambda highest, highs: highest + max(0, highs - 1))


@pytest.mark.parametrize(("attack", "defence"), [(1, 1), (2, 1), (3, 2), (1, 5), (12, 9), (30, 30)])
def test_strikes_match_icepool(attack, defence):
    margin = stretched(attack) - stretched(defence)
    for gap in (-5, -1, 0, 2):
        roll = checks.strike_between(Stance(8 + gap, attack - 1), Stance(8, defence - 1))
        assert checks.hit_chance(roll) == (margin + gap >= 0).probability(True)


def test_opposed_tests_match_icepool():
    for lead, dice in product(range(-6, 7), (1, 3)):
        margin = (stretched(dice) + lead - icepool.d6).reroll([0], depth="inf")
        assert checks.opposed_chance(lead, Throw(dice)) == (margin > 0).probability(True)


def test_spells_match_brute_force():
    for dice, needed in product((1, 2, 4), (0, 5, 7, 12, 30)):
        counts = dict.fromkeys(("cast", "cast_backlash", "failed", "failed_backlash"), 0)
        for faces in product(FACES, repeat=dice):
            counts[("cast" if sum(faces) >= needed else "failed") + "_backlash" * (1 in faces)] += 1
        assert checks.spell_chances(needed, dice) == {key: Fraction(n, 6**dice) for key, n in counts.items()}


def test_a_defender_rerolls_a_low_die():
    assert scores(Throw(1, reroll=True)) == {face: Fraction(1 if face < 4 else 3, 12) for face in FACES}
    rerolled = [total((max(a, b), c if min(a, b) < 4 else min(a, b))) for a, b, c in product(FACES, repeat=3)]
    assert scores(Throw(2, reroll=True)) == {n: Fraction(rerolled.count(n), 216) for n in set(rerolled)}


@pytest.mark.parametrize(
    ("attacker", "defender", "given", "expected"),
    [
        (Stance(7, 2, statuses=2), Stance(8, 1, statuses=1), {"aimed": True}, (6, 3, 7, 2)),
        (Stance(7, 2, disadvantaged=True), Stance(8, 2, disadvantaged=True), {}, (7, 1, 8, 1)),
        (Stance(7), Stance(8, 2), {"cover": "soft"}, (7, 1, 9, 1)),
        (Stance(7), Stance(8, 2), {"cover": "hard"}, (7, 1, 10, 1)),
        (Stance(7, 1, distracted=True), Stance(8, 2, distracted=True), {}, (7, 2, 8, 1)),
        (Stance(7), Stance(8, 2, statuses=1), {"stunned": True}, (7, 1, 7, 0)),
    ],
)
def test_modifiers_and_disadvantage(attacker, defender, given, expected):
    roll = checks.strike_between(attacker, defender, **given)
    assert (roll.strike, roll.throw.dice, roll.defence, roll.defence_throw.dice) == expected
