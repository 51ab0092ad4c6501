import json

import pytest

from cardwright.core.errors import UsageError
from cardwright.core.language import ENGLISH
from cardwright.games.registry import require_game
from cardwright.generator.analysis import balance
from cardwright.generator.analysis.card_odds import with_odds
from cardwright.generator.analysis.duels import book_combat, combats_of
from cardwright.generator.analysis.matchups import matchups, side_of
from cardwright.generator.analysis.reference import reference_sheets
from cardwright.generator.analysis.remembered import remembered
from cardwright.generator.options import PrintOptions
from cardwright.validator.check import cards_of, check_sources


def extra(name, ratings, strike):
    return (
        f"  - {{name: {name}, type: extra, affiliation: neutral, genres: [Action], ratings: {ratings},\n"
        "     stats: {fight: 3, shoot: 3, defence: 8, mind: 3, body: 3, spirit: 3, health: 1},\n"
        f"     attacks: [{{name: Gun, type: shoot, range: 12, strike: {strike}, effects: [-1 Health]}}]}}\n"
    )


def test_the_sheet_has_two_sides_and_rosters_add_a_page(run, write, pdf_text):
    write("game: 7tv\nroster: {name: Law, members: [{profile: Cop, name: '*Star* <b>'}, {profile: Jeep}]}", "a.yaml")
    write("game: 7tv\nroster: {name: Crime, members: [{profile: Thug}, {profile: Skeleton}]}", "b.yaml")
    run("reference", "a.yaml", "b.yaml", "-o", "out.pdf", status=1)
    run("reference", "a.yaml", "b.yaml", "-o", "out.pdf", "--force", "--paper", "letter")
    front, back, grid = pdf_text().pages
    for words in ("End phase", "Stunned", "Unwieldy", "Backlash", "28%", "58%", "seed 1", "Crooked Dice"):
        assert words in front or words in back
    assert "2 / 2" in back
    for words in ("Law against Crime", "Crime against Law", "*Star* <b>: Truncheon", "Not legal", "Not modelled"):
        assert words in grid


def test_the_second_edition_says_what_it_borrows(run, pdf_text):
    run("reference", "7tv-2e", "-o", "out.pdf", "--ink-saver")
    text = pdf_text()
    assert len(text.pages) == 2
    assert "borrows the Core Rulebook's combat rules" in text
    assert "Countdown" in text
    assert "presence" not in text


def test_a_game_without_combat_has_no_sheet(run, check):
    assert reference_sheets(check("game: custom\ncards: [{name: Omen}]"), PrintOptions()) is None
    assert "no combat rules" in run("reference", "custom", status=2).stderr
    assert "one game at a time" in run("reference", "7tv", "7tv-2e", status=2).stderr


def test_a_wide_match_up_is_split_and_loses_nothing():
    book = book_combat(require_game("7tv"))
    vehicles = side_of("Cars", [fighter for fighter in book.profiles() if fighter.cannot_duel])
    (section, _) = matchups(book, side_of("Law", [book.fighter("Cop")] * 2), vehicles, ENGLISH, None)
    grids = section.parts[1:]
    assert [len(grid.columns) for grid in grids] == [7, 6]
    assert [len(grid.rows) for grid in grids] == [4, 4]


def test_namesakes_armed_differently_are_numbered(check):
    lines = "{profile: Goon}, {profile: Goon}, {profile: Goon, choose: [Submachine Gun]}"
    combat = combats_of(check(f"game: 7tv\nroster: {{members: [{lines}]}}"))[0]
    assert [fighter.name for fighter in side_of("", combat.roster()).fighters] == ["Goon (1)", "Goon (2)"]


def test_cards_get_hit_chances(check, run, pdf_text):
    check("game: 7tv\nprofiles:\n" + extra("Ann", 2, 8))
    run("cards", "case.yaml", "--odds", "-o", "out.pdf")
    assert "Def 8/9/10: 58% 42% 28%" in pdf_text()
    plain = check("game: 7tv\ncards: [{name: Omen}]")
    with pytest.raises(UsageError, match="--odds"):
        with_odds(plain, cards_of(plain, ENGLISH), ENGLISH)


def test_balance_flags_outliers_and_plots_them(run, write, pdf_text):
    usual = "".join(extra(f"Clone {n}", 2, 6) for n in range(4))
    write(f"game: 7tv-2e\nprofiles:\n{usual}{extra('Ace', 2, 10)}{extra('Dud', 2, 3)}")
    report = json.loads(run("balance", "case.yaml", "--format", "json").stdout)
    assert [each["verdict"] for each in report["profiles"]] == ["in line"] * 4 + ["strong", "weak"]
    plot = pdf_text("output/case-balance.pdf")
    assert all(words in plot for words in ("Ace", "Dud", "do not measure support abilities", "seed 1"))
    assert "do not measure support" in " ".join(run("balance", "case.yaml").stdout.split())


def test_balance_places_homebrew_among_the_books_profiles(write, monkeypatch):
    cheap = balance.priced_duellists
    monkeypatch.setattr(balance, "priced_duellists", lambda field: [f for f in cheap(field) if f.cost == 2][:7])
    found = balance.weigh(check_sources([str(write("game: 7tv\nprofiles:\n" + extra("Ace", 2, 14)))]), 100, 1, False)
    (placing,) = found.placings
    assert (placing.verdict, placing.beats, len(found.book)) == ("strong", 7, 7)
    assert sum(each.strength for each in found.book) / 7 == pytest.approx(0.5)


def test_results_are_remembered_until_the_settings_change(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path))
    results = iter(range(9))
    asked = [remembered("7tv", "book", seed, lambda: next(results)) for seed in (1, 1, 2)]
    (tmp_path / "duels/7tv-book.json").write_text("[damaged")
    assert [*asked, remembered("7tv", "book", 2, lambda: next(results))] == [0, 0, 1, 2]
