def test_the_second_edition_has_no_spell_roll(run):
    run("odds", "7tv-2e", "test", "--stat", "3")
    run("odds", "7tv-2e", "spell", "--stat", "4", "--difficulty", "9", "--dice", "2", status=2)
