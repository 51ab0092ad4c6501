"""Any run of changes, on files written in every style, loses nothing that it was not asked to remove."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.core.errors import UsageError
from cardwright.web.drafts import MEMBERS, Draft
from cardwright.web.edits import edited
from cardwright.web.folder import Folder

FILES = {
    "comments.yaml": """\
# c1
---  # c2
game: 7tv  # c3
# c4
roster:  # c5
  # c6
  name: Bob's lot # c7 it's
  members:  # c8
    # c9
    - Kingpin  # c10
    # c11

    - profile: Evil Overlord # c12
      # c13
      spells: # c14
        - Fireball # c15
        # c16
      count: 1 # c17
    - # c18
      profile: Goon
    # c19
  limit: 30 # c20
# c21
...
# c22
""",
    "flow.yaml": """\
game: 7tv
roster: {
  name: Mob,  # c1
  members: [
    Kingpin,  # c2
    # c3
    {profile: Evil Overlord, spells: [Fireball]},  # c4
    Goon,
  ],  # c5
  limit: 30
}
""",
    "wrapped.yaml": """\
game: 7tv  # Ёж 🦔
roster:
  members: [Kingpin,  # c1
            Evil Overlord,  # c2
            Goon]  # c3
  limit: 30""",
    "anchors.yaml": """\
game: 7tv
roster:
  name: &n Kingpin # c1
  members:
  - *n # c2
  - &o
    profile: Evil Overlord # c3
    spells: &s [Fireball] # c4
  - <<: *o # c5
    name: Two
  - {profile: Evil Overlord, spells: *s}
""",
    "commas.yaml": """\
game: 7tv
roster:
  members: Kingpin, Evil Overlord, Goon # c1
""",
    "wide.yaml": """\
game   : "7tv"
roster :
    name : 'A # b'
    members :
        -   Kingpin
        -   profile : Evil Overlord   # c1
            count   : 1
        -   Goon

cards:
-   name: X
    text: |
        # not a comment

        Hello
-   name: Y
    text: "long
      wrapped"
""",
    "blank.yaml": """\
game: 7tv
allow: # c0
roster: # c1
  name: # c2
  members: # c3
  # c4
""",
    "odd.yaml": """\
roster: {name: , members: [profile: Kingpin, "Goon" , {profile: Thug,
  # c1
  count: +2}], limit: }
game: 7tv
""",
    "dashes.yaml": """\
game: 7tv
roster:
  members: &all
  - name: Al
    # c1
    profile: Goon
  - count: 2
    profile: Thug
    name: >
      No

  -
  name: 007
""",
    "tight.json": '{"game":"7tv","roster":{"name":"\\ud83e\\udd94 \\/",'
    '"members":["Kingpin",{"profile":"Evil Overlord","spells":["Fireball"]},"Goon"]}}',
    "tabs.json": """\
{
\t"game": "7tv",
\t"roster": {
\t\t"members": [
\t\t\t{"profile": "Kingpin"},
\t\t\t{"profile": "Evil Overlord", "spells": ["Fireball"]},
\t\t\t{"profile": "Goon", "count": 2}
\t\t]
\t}
}
""",
}


def opened(name):
    return Draft(Folder(Path(__file__).parent), name, FILES[name])


def changes_for(draft):
    for key, value in (("name", "a, b: é"), ("limit", 40), ("name", None), ("limit", None)):
        yield {"do": "set", "path": ["roster", key], "value": value}
    yield {"do": "add-member", "member": {"profile": "Thug"}}
    yield {"do": "append", "path": ["allow"], "value": "no-star"}
    yield {"do": "design", "record": {"name": "Don", "based_on": "Kingpin", "attacks": [{"name": "Fist"}]}}
    for index, line in enumerate(draft.listed(MEMBERS)):
        path = [*MEMBERS, index]
        yield {"do": "remove", "path": path}
        yield {"do": "move", "line": index, "to": 0}
        if isinstance(line, dict):
            for key, value in (("count", 2), ("count", None), ("name", "Bo"), ("name", None), ("spells", ["Haste"])):
                yield {"do": "set", "path": [*path, key], "value": value}
            yield {"do": "copy-member", "line": index}
            yield {"do": "append", "path": [*path, "spells"], "value": "Rockwall"}
            if line.get("spells"):
                yield {"do": "remove", "path": [*path, "spells", 0]}


def checked_change(draft, change):
    try:
        changed = edited(draft, change)
    except UsageError as refusal:
        assert "comes from a YAML anchor" in str(refusal)
        return draft
    removes = change["do"] == "remove" or change.get("value", "") is None
    for comment in re.findall(r"(?m)^ *(# c\d+)" if removes else r"# c\d+", draft.text):
        assert len(re.findall(rf"\s{comment}\b", f"\n{changed.text}")) == 1
    if change["do"] == "set":
        assert changed.value(tuple(change["path"])) == change["value"]
    if draft.name.endswith(".json"):
        assert json.loads(changed.text)["game"] == "7tv"
    assert changed.value(("cards",)) == draft.value(("cards",))
    return changed


@pytest.mark.parametrize("name", FILES)
def test_every_change_keeps_the_comments(name):
    for change in changes_for(draft := opened(name)):
        checked_change(draft, change)


@settings(max_examples=60)
@given(st.sampled_from(list(FILES)), st.data())
def test_so_does_any_run_of_changes(name, data):
    draft = opened(name)
    for _ in range(6):
        draft = checked_change(draft, data.draw(st.sampled_from(list(changes_for(draft)))))


@pytest.mark.parametrize(
    ("name", "change", "old", "new"),
    [
        ("flow.yaml", {"do": "set", "path": ["roster", "limit"], "value": 40}, "limit: 30", "limit: 40"),
        ("flow.yaml", {"do": "copy-member", "line": 2}, "Goon,\n", "Goon,\n    {profile: Goon},\n"),
        ("wrapped.yaml", {"do": "remove", "path": [*MEMBERS, 0]}, "Kingpin,", ""),
        ("wide.yaml", {"do": "set", "path": [*MEMBERS, 1, "count"], "value": 2}, "count   : 1", "count   : 2"),
        ("comments.yaml", {"do": "remove", "path": [*MEMBERS, 2]}, "    - # c18\n      profile: Goon\n", ""),
        ("tight.json", {"do": "remove", "path": [*MEMBERS, 2]}, ',"Goon"', ""),
        ("tabs.json", {"do": "set", "path": [*MEMBERS, 2, "count"], "value": None}, ', "count": 2', ""),
    ],
)
def test_no_other_character_moves(name, change, old, new):
    assert edited(opened(name), change).text == FILES[name].replace(old, new)


@pytest.mark.parametrize("roster", ["Kingpin", "[Kingpin]", "{members: {Kingpin: 1}}"])
def test_a_value_of_the_wrong_kind_is_not_written_over(tmp_path, roster):
    draft = Draft(Folder(tmp_path), "cast.yaml", f"game: 7tv\nroster: {roster}\n")
    with pytest.raises(UsageError, match="Mend its fault"):
        edited(draft, {"do": "add-member", "member": {"profile": "Goon"}})


def test_allowing_twice_is_allowing_once():
    allow = {"do": "append", "path": ["allow"], "value": "no-star"}
    assert edited(edited(opened("flow.yaml"), allow), allow).value(("allow",)) == ["no-star"]


def test_a_line_without_a_profile_is_not_copied():
    with pytest.raises(UsageError, match="names no profile"):
        edited(opened("dashes.yaml"), {"do": "copy-member", "line": 2})
