"""The page, in headless Chromium."""

import io
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"


class Player:
    """Works the page by what its controls are called."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.total = page.get_by_role("status", name="Total")
        self.dialog = page.get_by_role("dialog").last

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).last.click()
        self.settle()

    def settle(self):
        expect(self.page.locator("[data-settled=false]")).to_have_count(0)

    def start(self, game, name, limit):
        self.page.goto("/")
        self.page.get_by_role("radio", name=game).check()
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Limit").fill(str(limit))
        self.press("Start building")
        expect(self.total).to_contain_text(f"0 / {limit}")

    def open(self, example):
        shutil.copy(EXAMPLES / example, self.folder)
        self.page.goto(f"/#{Path(example).name}")
        expect(self.page.get_by_text(f"{Path(example).name} · Saved")).to_be_visible()
        return self.folder / Path(example).name

    def add(self, *profiles):
        for profile in profiles:
            self.page.get_by_label("Search profiles").fill(profile)
            self.press(f"Add {profile}")

    def offer(self, profile):
        self.page.get_by_label("Search profiles").fill(profile)
        return self.page.locator(".offers li", has=self.page.get_by_role("button", name=profile, exact=True))

    def line(self, name):
        return self.page.get_by_role("listitem", name=name, exact=True)

    def pick(self, opener, option, within=None):
        self.press(opener, within)
        self.dialog.get_by_label("Search").fill(option)
        self.page.locator(".picker").get_by_role("button", name=re.compile(rf"^{option}( \(|$)")).click()
        expect(self.page.locator(".picker")).to_have_count(0)
        self.settle()

    def close(self):
        left = self.page.locator("dialog").count() - 1
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(left)

    def download(self, kind):
        with self.page.expect_download() as started:
            self.press(f"Download {kind}")
        return started.value.path()

    def expect_legal(self, total):
        expect(self.total).to_have_text(re.compile(rf"^{total} / .*Legal"))


@pytest.fixture
def player(page, served):
    return Player(page, served.folder)


@pytest.fixture
def finish(player, run, pdf_text):
    """Save, check the file with the command, reopen it from the first page, and read its PDF."""

    def finish(name, file, total):
        player.expect_legal(total)
        player.press("Save")
        player.press("Save", player.dialog)
        expect(player.page.get_by_text(f"{file} · Saved")).to_be_visible()
        assert f'"total": {total}' in run("validate", player.folder / file, "--format", "json").stdout
        player.page.goto("/")
        player.page.get_by_role("link", name=name).click()
        player.expect_legal(total)
        player.press("Print")
        text = pdf_text(player.download("roster"))
        assert name in text
        return text

    return finish


def test_a_7tv_cast(player, page, finish):
    player.start("7TV Core", "Iron Fist", 30)
    player.add("Evil Overlord", "Commander", "Imperial Trooper", "Imperial Trooper")
    expect(player.line("Imperial Trooper").get_by_role("spinbutton")).to_have_value("2")
    expect(player.offer("Secret Agent")).to_contain_text("Secret Agent is heroic")
    page.get_by_label("Legal only").check()
    expect(player.offer("Secret Agent")).to_have_count(0)
    page.get_by_label("Legal only").uncheck()
    player.add("Secret Agent")
    expect(player.line("Secret Agent")).to_contain_text("Secret Agent is heroic")
    expect(player.total).to_contain_text("fault")
    player.press("Remove Secret Agent")
    player.line("Commander").get_by_role("combobox").select_option("Blaster")
    player.pick("Add to Spells", "Fireball")
    player.press("Evil Overlord", player.line("Evil Overlord"))
    player.dialog.get_by_label("Name").fill("Lord Vex")
    expect(player.dialog.get_by_alt_text("Front of the card of Lord Vex")).to_be_visible()
    player.press("Done")
    costs = page.locator("ol.lines .cost").all_inner_texts()
    text = finish("Iron Fist", "iron-fist.yaml", sum(map(int, costs)))
    assert "Lord Vex" in text and "Fireball" in text and "Imperial Trooper" in text
    assert "choose: [Blaster]" in (player.folder / "iron-fist.yaml").read_text()


def test_a_second_edition_cast_from_the_folders_homebrew(player, page, finish):
    shutil.copy(EXAMPLES / "7tv-2e/dead-letter-office.yaml", player.folder)
    player.start("Second Edition", "Late Post", 18)
    player.add("Postmistress General", "Telegram Runner")
    player.line("Telegram Runner").get_by_role("spinbutton").fill("6")
    expect(player.line("Telegram Runner")).to_contain_text("Group: 5 for 3 models")
    expect(page.get_by_text("2 over its limit of 18")).to_be_visible()
    player.press("Undo")
    player.pick("Add to Gadgets", "Exploding Stamp")
    player.press("New model")
    player.dialog.get_by_label("Name").fill("Stray Dog")
    player.press("Add an attack")
    player.press("Add to cast")
    text = finish("Late Post", "late-post.yaml", 14)
    assert "Return to Sender" in text and "Exploding Stamp" in text and "Stray Dog" in text


def test_a_warband_with_a_designed_profile(player, page, finish):
    player.start("Blades and Heroes", "Bog Folk", 300)
    page.get_by_label("Filter by faction").select_option("Ratmen")
    expect(player.offer("Ranger")).to_have_count(0)
    player.add("Ratman Warrior")
    player.press("Design a profile")
    player.dialog.get_by_label("Name").fill("Bog Witch")
    player.press("Lower Quality")
    player.pick("Add to Spells", "Blast")
    expect(player.dialog.locator(".faults")).to_contain_text("Spell-caster")
    player.pick("Add to Traits", "Spell-caster")
    expect(player.dialog.locator(".faults")).to_have_count(0)
    price = player.dialog.get_by_role("group", name="Price")
    expect(price).to_contain_text("Blast+5")
    expect(price).to_contain_text("30 points")
    expect(player.dialog.get_by_alt_text("Front of the card of Bog Witch")).to_be_visible()
    player.press("Add to warband")
    player.line("Bog Witch").get_by_role("spinbutton").fill("6")
    expect(player.line("Bog Witch")).to_contain_text("the most is 150")
    player.line("Bog Witch").get_by_role("spinbutton").fill("1")
    text = finish("Bog Folk", "bog-folk.yaml", 57)
    assert "Bog Witch" in text and "Ratman Warrior" in text and "Blast" in text


def test_a_hardwired_squad(player, page, finish):
    player.start("Hardwired", "Late Shift", 60)
    player.add("Boss", "Brute", "Scout", "Gunner", "Broadcaster")
    expect(player.line("Broadcaster")).to_contain_text("must start with a power")
    player.pick("Power: None", "Ping")
    player.pick("Add to Equipment", "Laser", player.line("Brute"))
    expect(player.line("Brute")).to_contain_text("only melee weapons")
    player.press("Remove Laser")
    player.pick("Add to Equipment", "Laser", player.line("Boss"))
    player.line("Scout").get_by_label("Combat").select_option("2d8")
    expect(player.line("Scout")).to_contain_text("not a starting array")
    player.line("Scout").get_by_label("Wits").select_option("2d4")
    text = finish("Late Shift", "late-shift.yaml", 9)
    assert "Laser" in text and "Ping" in text and "Scout" in text


def test_customising_a_star_and_giving_it_a_portrait(player, page):
    player.start("7TV Core", "Mob", 30)
    player.add("Kingpin")
    player.press("Customise: Kingpin")
    player.press("Raise Defence (10)")
    player.pick("Add to Added effects", "Dodge")
    price = player.dialog.get_by_role("group", name="Price")
    expect(price).to_contain_text("Defence +1+2")
    expect(price).to_contain_text("Added Dodge")
    picture = io.BytesIO()
    Image.new("RGB", (200, 200), (0, 255, 0)).save(picture, "PNG")
    upload = {"name": "don.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    player.dialog.get_by_label("Add a portrait").set_input_files(upload)
    expect(player.dialog.get_by_text("Change portrait")).to_be_visible()
    player.settle()
    expect(player.dialog.locator(".preview")).to_have_attribute("aria-busy", "false")
    front = player.dialog.get_by_alt_text("Front of the card")
    front.evaluate("image => image.decode()")
    card = Image.open(io.BytesIO(front.screenshot())).convert("RGB")
    assert {colour: count for count, colour in card.getcolors(10**6)}.get((0, 255, 0), 0) > 500
    ratings = price.get_by_role("status").locator("b").inner_text().split()[0]
    player.press("Done")
    expect(player.line("Custom Kingpin").locator(".cost")).to_have_text(ratings)


def test_a_reload_loses_neither_work_nor_undo(player, page):
    path = player.open("7tv/fantasy.yaml")
    player.press("Remove Shapeshifter")
    page.route("**/page/edit", lambda route: route.abort())
    page.get_by_label("Name", exact=True).fill("Typed While Stopped")
    expect(page.get_by_role("alert").filter(has_text="not answering")).to_be_visible()
    page.unroute("**/page/edit")
    page.reload()
    expect(page.get_by_role("heading", name="Typed While Stopped")).to_be_visible()
    player.expect_legal(29)
    player.press("Undo")
    player.press("Undo")
    player.expect_legal(34)
    expect(page.get_by_text("fantasy.yaml · Saved")).to_be_visible()
    player.press("Redo")
    player.expect_legal(29)
    assert "Shapeshifter" in path.read_text()


def test_changes_made_before_a_removal_is_drawn_reach_the_right_line(player, page):
    player.open("7tv/fantasy.yaml")
    held = []
    page.route("**/page/edit", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Remove Wise Mentor").dblclick()
    page.get_by_role("button", name="Raise count of Warrior").click()
    held[0].continue_()
    player.settle()
    counts = page.locator("ol.lines input").evaluate_all("inputs => inputs.map(input => input.value)")
    assert counts == ["1", "1", "5", "1"]


def test_saving_keeps_comments_and_never_overwrites_a_change_on_disk(player, page):
    path = player.open("7tv/night-shift.yaml")
    original = path.read_text()
    player.press("Remove Getaway Car")
    player.press("Save")
    expect(page.get_by_text("night-shift.yaml · Saved")).to_be_visible()
    assert path.read_text() == original.replace("    - Getaway Car\n", "")
    path.write_text(original)
    player.press("Remove Thug")
    player.press("Save")
    player.press("Save a copy")
    expect(player.dialog.get_by_label("File name")).to_have_value("night-shift-copy.yaml")
    player.press("Save", player.dialog)
    expect(page.get_by_text("night-shift-copy.yaml · Saved")).to_be_visible()
    assert path.read_text() == original
    assert "Thug" not in path.with_name("night-shift-copy.yaml").read_text()


def test_a_second_tab_does_not_wipe_out_the_work_of_the_first(player, page):
    player.open("7tv/night-shift.yaml")
    other = Player(page.context.new_page(), player.folder)
    other.page.goto(page.url)
    expect(other.line("Thug")).to_be_visible()
    other.press("Remove Thug")
    other.page.close()
    player.press("Remove Getaway Car")
    player.press("Save")
    expect(page.get_by_text("night-shift.yaml · Saved")).to_be_visible()
    page.reload()
    expect(page.get_by_text("night-shift.yaml · Unsaved")).to_be_visible()
    expect(player.line("Getaway Car")).to_be_visible()
    expect(player.line("Thug")).to_have_count(0)


def test_a_file_that_was_deleted_can_be_saved_again(player, page):
    path = player.open("7tv/night-shift.yaml")
    path.unlink()
    player.press("Save")
    expect(player.dialog).to_contain_text("moved or deleted")
    player.press("Save", player.dialog)
    expect(page.get_by_text("Saved night-shift.yaml.")).to_be_visible()
    assert path.read_bytes() == (EXAMPLES / "7tv/night-shift.yaml").read_bytes()


def test_coming_back_from_a_text_editor_loads_the_file_but_never_over_unsaved_work(player, page):
    path = player.open("7tv/night-shift.yaml")
    original = path.read_text()
    path.write_text(original.replace("    - Getaway Car\n", ""))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(player.line("Getaway Car")).to_have_count(0)
    player.press("Remove Thug")
    path.write_text(original)
    (player.folder / "dons.yaml").write_text("game: 7tv\nprofiles: [{name: Don, based_on: Kingpin}]\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(player.offer("Don")).to_be_visible()
    expect(player.line("Thug")).to_have_count(0)
    player.press("Save")
    player.press("Load the file")
    expect(player.line("Getaway Car")).to_be_visible()
    player.press("Undo")
    expect(player.line("Thug")).to_have_count(0)


def test_saving_twice_at_once_takes_the_name_being_typed(player, page):
    path = player.open("7tv/night-shift.yaml")
    player.press("Edit Night Porter")
    player.dialog.get_by_label("Name").first.fill("Day Porter")
    page.keyboard.press("Control+s")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved night-shift.yaml.")).to_be_visible()
    player.press("Done")
    player.press("Undo")
    expect(page.get_by_text("night-shift.yaml · Unsaved")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
    assert "Day Porter" in path.read_text()


def test_changes_wait_for_a_stopped_server_and_go_on_by_themselves(player, page):
    player.open("7tv/night-shift.yaml")
    page.route("**/page/*", lambda route: route.abort())
    for name in ("Remove Thug", "Save"):
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_role("alert").filter(has_text="not answering")).to_be_visible()
    page.unroute("**/page/*")
    expect(player.line("Thug")).to_have_count(0)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_guessed_encoding_is_shown_before_a_save_can_fix_it(player, page):
    (player.folder / "old.yaml").write_bytes("game: 7tv\nroster: {name: Café, members: [Kingpin]}\n".encode("cp1252"))
    page.goto("/#old.yaml")
    expect(page.get_by_role("alert").filter(has_text="read as cp1252")).to_be_visible()


def test_a_variant_is_saved_beside_the_original(player, page):
    path = player.open("7tv/night-shift.yaml")
    player.press("Remove Thug")
    player.press("Save as…")
    page.keyboard.type("no thugs\n")
    expect(page.get_by_text("no thugs.yaml · Saved")).to_be_visible()
    assert "Thug" in path.read_text() and "Thug" not in path.with_name("no thugs.yaml").read_text()


def test_the_count_of_faults_leads_to_the_first(player, page):
    page.set_viewport_size({"width": 360, "height": 700})
    player.open("7tv/night-shift.yaml")
    player.press("Add models")
    player.add("Secret Agent")
    player.press("2 faults")
    fault = page.locator(".fault", has_text="over its limit")
    expect(fault).to_be_focused()
    expect(fault).to_be_in_viewport()


def test_pasting_a_list(player, page):
    page.goto("/")
    player.press("Paste a list")
    page.get_by_label("The list").fill("Kingpin\n3 x Gons of Doom")
    player.press("Import")
    expect(player.dialog).to_contain_text("line 2")
    page.get_by_label("The list").fill("Kingpin\n3 x Goons")
    player.press("Import")
    expect(player.line("Goon").get_by_role("spinbutton")).to_have_value("3")


def test_every_download_heeds_the_options(player, page, pdf_text):
    player.open("asobh/gutter-court.yaml")
    player.add("Ranger")
    player.press("Print")
    expect(page.get_by_role("button", name="Download roster")).to_be_disabled()
    page.get_by_label("Print anyway").check()
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Card layout").select_option("fronts")
    page.get_by_label("Ink saver").check()
    for kind, words in {
        "tokens": "Mute",
        "templates": "Short",
        "reference": "Morale",
        "roster": "over its limit",
    }.items():
        path = player.download(kind)
        assert words in pdf_text(path)
        assert sorted(map(round, pypdfium2.PdfDocument(path)[0].get_size())) == [612, 792]


def test_the_page_works_while_a_pdf_is_drawn(player, page):
    player.open("7tv/action.yaml")
    held = []
    page.route("**/page/print", lambda route: held.append(route))
    player.press("Print")
    player.press("Download roster")
    player.close()
    player.press("Remove Van")
    expect(player.line("Van")).to_have_count(0)
    with page.expect_download() as started:
        held[0].continue_()
    assert started.value.suggested_filename == "soldiers-of-fortune-roster.pdf"


def test_users_text_stays_text(player, page):
    name = "<img src=x><b>Boo</b> {{7*7}}"
    (player.folder / "odd.yaml").write_text(
        f"game: asobh\nprofiles: [{{name: '{name}', quality: 4, combat: 2, traits: ['<i>x</i>']}}]\n"
        f"roster: {{name: '{name}', members: ['{name}']}}\n"
    )
    page.goto("/")
    page.get_by_role("link", name=name).click()
    expect(player.offer(name)).to_be_visible()
    expect(page.get_by_text("'<i>x</i>'").first).to_be_visible()
    assert page.locator("#app img, #app i").count() == 0


def test_by_keyboard_alone(player, page):
    def tab_to(control):
        for _ in range(60):
            if control.evaluate("node => node === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail("Tab never reaches it.")

    page.goto("/")
    tab_to(page.get_by_label("Name"))
    page.keyboard.type("Keys\n")
    expect(player.offer("Kingpin")).to_be_visible()
    page.get_by_label("Search profiles").clear()
    page.get_by_label("Search profiles").blur()
    page.keyboard.type("/evil overl\n")
    tab_to(spells := page.get_by_role("button", name="Add to Spells"))
    page.keyboard.press("Enter")
    expect(player.dialog.get_by_role("button", name="Fireball")).to_be_visible()
    page.keyboard.type("fireb\n")
    expect(player.line("Evil Overlord")).to_contain_text("Fireball")
    expect(spells).to_be_focused()
    page.keyboard.press("Control+z")
    expect(player.line("Evil Overlord")).not_to_contain_text("Fireball")
    page.keyboard.press("Control+s")
    expect(page.get_by_label("File name")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("keys.yaml · Saved")).to_be_visible()


@pytest.mark.parametrize(("width", "scheme"), [(1366, "light"), (360, "dark")])
def test_every_view_passes_axe_and_fits_its_width(player, page, width, scheme):
    def audit():
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        found = Axe().run(page).response["violations"]
        serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
        assert not serious
        panes = page.locator("html, .roster, .offers, .dialog-body, .dialog-foot")
        assert panes.evaluate_all("panes => panes.every(pane => pane.scrollWidth <= pane.clientWidth)")

    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    path = player.open("7tv/night-shift.yaml")
    if width < 800:
        player.press("Add models")
    player.add("Secret Agent")
    audit()
    player.press("Secret Agent", page.locator(".offers"))
    audit()
    player.close()
    if width < 800:
        player.press("Cast (6)")
        audit()
    for opener in ("Name, portrait and card of Doctor Zed", "Edit Night Porter", "Print", "Edit Doctor Zed"):
        player.press(opener)
        audit()
        if opener == "Edit Doctor Zed":
            player.press("Add to Added attacks")
            expect(page.locator(".picker li").first).to_be_visible()
            audit()
            player.close()
        player.close()
    path.write_text("# Theirs\n" + path.read_text())
    for opener, title in (("Save", "The file has changed"), ("Save a copy", "Save as")):
        player.press(opener)
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        audit()
    page.goto("/")
    expect(page.get_by_text("Unsaved")).to_be_visible()
    audit()
    player.press("Paste a list")
    audit()
    page.get_by_label("The list").fill("Kingpin (99)\n3 x Goons")
    player.press("Import")
    expect(page.get_by_role("dialog", name="Imported, with notes")).to_be_visible()
    audit()
