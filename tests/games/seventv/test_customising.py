import pytest


@pytest.fixture
def derive(check):
    def derive(changes, base="Kingpin", more=""):
        checked = check(f"game: 7tv\n{more}\nprofiles:\n  - {{name: Don, based_on: {base}, {changes}}}\n")
        return checked.packs[0].pack.library.profiles.find("Don"), [found.code for found in checked.diagnostics]

    return derive


@pytest.mark.parametrize(
    ("base", "changes", "ratings"),
    [
        ("Kingpin", "adjust: {defence: +2}", 14),
        ("Kingpin", "adjust: {fight: +1, mind: +1, body: -1, spirit: -1}", 10),
        ("Kingpin", "swap_genres: {action: horror}", 11),
        ("Kingpin", "move: 4", 8),
        ("Kingpin", 'add_effects: [Move 9"]', 13),  # Priced by the inch, however it is written.
        ("Kingpin", "add_effects: [Invulnerable, Dodge]", 13),
        ("Kingpin", "add_effects: [Magic User (2)]", 14),
        ("Evil Overlord", "add_effects: [Magic User 3]", 14),
        ("Evil Overlord", "swap_effects: {Magic User (1): Magic User (2)}", 12),
        ("Mastermind", "swap_effects: {Prop: Regenerate}", 11),
        ("Mastermind", "remove_effects: [Plan B]", 9),
        ("Mastermind", "swap_attacks: {Platinum Pistol: Shotgun}, add_attacks: [Katana]", 11),
    ],
)
def test_prices(derive, base, changes, ratings):
    profile, codes = derive(changes, base)
    assert (profile.ratings, codes) == (ratings, [])
    assert sum(change.ratings for change in profile.working) == ratings


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ("adjust: {defence: -1}", "cannot-customise"),
        ("adjust: {fight: +2}", "too-many-changes"),
        ("adjust: {fight: -1, mind: -1, body: -1}", "too-many-changes"),
        ("swap_genres: {Action: Horror, Adventure: Fantasy}", "too-many-changes"),
        ("swap_genres: {Horror: Fantasy}", "unknown-name"),
        ("swap_genres: {Action: Adventure}", "duplicate-name"),
        ("add_attacks: [Katana, Whip]", "too-many-changes"),
        ("swap_attacks: {Meaty Fist: Handgun}", "attack-not-offered"),
        ("add_effects: [Dodge, Dodge]", "duplicate-name"),
        ("add_effects: [Unit Leader]", "effect-not-offered"),
        ("add_effects: [Leader]", "missing-key"),
        ("remove_effects: [Dodge]", "unknown-name"),
        ("grimoires: [The Book of Stones]", "cannot-customise"),
        ("type: extra", "invalid-value"),
    ],
)
def test_faults(derive, changes, code):
    assert derive(changes)[1] == [code]


def test_strikes_follow_statistics(derive):
    plain, _ = derive("")
    changed, _ = derive("adjust: {body: +1, shoot: +1, mind: -1}, add_attacks: [Net]")
    gains = {a.type: a.strike - b.strike for a in changed.attacks for b in plain.attacks if a.name == b.name}
    assert gains.items() <= {"fight": 1, "shoot": 1, "presence": -1}.items() and len(gains) > 1
    net = next(attack for attack in changed.attacks if attack.name == "Net")
    assert (net.range, net.strike) == (10, 10)


def test_changes_cannot_be_stacked_past_their_limits(check):
    checked = check("""
        game: 7tv
        profiles:
          - {name: Kingpin, based_on: Kingpin, move: 7}
          - {name: One, based_on: Two}
          - {name: Two, based_on: One}
    """)
    assert [profile.cost for _, profile in checked.profiles] == [11, None, None]
    assert [error.code for error in checked.errors] == ["cannot-customise"] * 2


def test_a_homebrew_caster_reads_a_homebrew_grimoire(check):
    checked = check("""
        game: 7tv
        grimoires:
          - {name: Notes, spells: [{name: Hush, stat: mind, difficulty: 9, text: Quiet.}]}
        profiles:
          - {name: Don, based_on: Kingpin, add_effects: [Magic User (2)], grimoires: [notes]}
        roster:
          members: [{profile: Don, spells: [Hush, Fireball]}]
    """)
    assert [(error.code, "Fireball" in error.message) for error in checked.errors] == [("wrong-grimoire", True)]
