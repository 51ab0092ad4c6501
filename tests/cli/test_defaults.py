import pypdfium2
import pytest


@pytest.fixture
def own(tmp_path):
    return {"CARDWRIGHT_CONFIG": str(tmp_path / "settings")}


def test_saved_defaults_apply_until_a_flag_or_clear_overrides_them(run, own, tmp_path, pdf_text):
    def width_printed(*flags):
        run("calibrate", *flags, env=own)
        return round(pypdfium2.PdfDocument((tmp_path / "output/calibration.pdf").read_bytes())[0].get_width())

    run("defaults", "--paper", "Letter", env=own)
    assert "defaults.json" in run("defaults", "--offset", "-1.5, 2", env=own).stdout
    assert width_printed() == 612
    assert "now in use, -1.5,2" in pdf_text("output/calibration.pdf")
    assert width_printed("--paper", "a4") == 595
    assert "saved" not in run("defaults", "--clear", env=own).stdout
    assert not (tmp_path / "settings/defaults.json").exists()


@pytest.mark.parametrize("damage", ["{", '{"paper": 4}', '{"paper": "a9"}', '{"colour": "red"}'])
def test_a_corrupt_file_is_a_clear_error(run, own, write, damage):
    write(damage, "settings/defaults.json")
    said = run("calibrate", status=2, env=own).stderr
    assert "defaults.json" in said
    assert "defaults --clear" in said
    run("defaults", "--clear", env=own)


def test_a_bad_value_is_not_saved(run, own, tmp_path):
    assert "15 mm" in run("defaults", "--offset", "40,0", status=2, env=own).stderr
    assert not (tmp_path / "settings").exists()
