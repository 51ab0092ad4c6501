"""Names that belong to the Core Rulebook."""

from functools import cache

from ...core.diagnostics import Code, Place, Report
from ...core.names import name_key
from ...core.paths import CONTENT

PORTER = (
    "game: 7tv-2e\nprofiles:\n  - {name: Porter, type: extra, affiliation: neutral, genres: [Civilian], ratings: 1,\n"
    "     stats: {fight: 3, shoot: 2, defence: 7, mind: 3, body: 3, spirit: 3, health: 1},\n"
    "     attacks: [{name: Mop, type: fight, range: 0, strike: 6, effects: [%s]}]}\n"
)
OTHER_EDITION = Code(
    "other-edition",
    "A Second Edition file names a profile, a status or the magic of the Core Rulebook.",
    failing=PORTER % "Poisoned",
    passing=PORTER % "Weakened",
)


def is_core_name(name: str, kind: str) -> bool:
    """Whether the Core Rulebook has one of `profiles` or `statuses` by this name."""
    return name_key(name) in _core_names(kind)


def refuse(what: str, kind: str, place: Place, report: Report) -> None:
    message = f"{what} belongs to the 7TV Core Rulebook, and this file is for the Second Edition."
    report.add(OTHER_EDITION, place, message, f"Define your own under `{kind}`, or write `game: 7tv`.")


@cache
def _core_names(kind: str) -> frozenset[str]:
    import yaml

    folder = CONTENT / "7tv"
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = (*folder.glob(f"{kind}.yaml"), *folder.glob(f"{kind}/*.yaml"))
    records = [record for path in files for record in yaml.load(path.read_bytes(), loader)[kind]]
    return frozenset(name_key(name) for record in records for name in (record["name"], *record.get("aliases", ())))
