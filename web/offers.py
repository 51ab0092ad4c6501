"""The profiles and options on offer, each with what it would cost and why it would be illegal."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from ..core.codes import OVER_LIMIT
from ..core.content import Content
from ..core.names import name_key
from ..core.records import Record
from ..games.builder import Builder, Offer, Option, Path
from .drafts import MEMBERS, Draft
from .forms import Json, fields_of, record_at
from .homebrew import homebrew_for, including
from .trials import TRIAL_LINE, Trial, run_trial, with_members, with_value

_EMPHASIS = re.compile(r"\*+(?=\S)([^*]+?)\*+")


def profile_offers(draft: Draft) -> list[Json]:
    content = draft.pack.content
    roster = content.roster if draft.listed(MEMBERS) else None
    before, overlooked = run_trial(draft.game, content, roster), _overlooked(draft)
    total = _total(before) if roster else 0
    offers = []
    for offer, reachable, include in _on_offer(draft):
        member = {"profile": str(offer.name), **offer.member}
        if roster:
            after = run_trial(draft.game, reachable, with_value(roster, ("members", len(roster["members"])), member))
        else:
            after = run_trial(draft.game, reachable, with_members(content.roster, [member]))
            # What is said of the whole of a roster of one model is only that it is unfinished.
            members = after.pack.content.roster.key_at("members") if after.pack.content.roster else None
            after = replace(after, errors=tuple(error for error in after.errors if error.place != members))
        verdict = _verdict(before, after, total, _total(after), overlooked)
        offers.append({**asdict(offer), **verdict, "text": _bare(offer.text), "member": member, "include": include})
    return offers


def _on_offer(draft: Draft) -> Iterator[tuple[Offer, Content, str]]:
    """Each profile with the content that reaches it, and the file to include for that. Homebrew comes first."""
    content, seen = draft.pack.content, set()

    def offered(builder: Builder[Any], records: Iterable[Record], group: str = "") -> Iterator[Offer]:
        for record in records:
            if name_key(record["name"]) not in seen and (offer := builder.offer(record["name"])):
                yield replace(
                    offer, group=group or offer.group, facets={**offer.facets, "Source": [group or "Rulebook"]}
                )

    for offer in offered(draft.builder, content.own["profiles"], f"This {draft.builder.noun}'s homebrew"):
        seen.add(name_key(offer.name))
        yield offer, content, ""
    for homebrew in homebrew_for(draft):
        reachable = including(content, homebrew)
        for offer in offered(
            draft.builder_type(homebrew.pack), homebrew.pack.content.own["profiles"], homebrew.include
        ):
            yield offer, reachable, homebrew.include
    book = list(offered(draft.builder, content.builtin["profiles"]))
    order = {group: at for at, group in enumerate(dict.fromkeys([*draft.builder.groups, *(o.group for o in book)]))}
    for offer in sorted(book, key=lambda offer: order[offer.group]):
        yield offer, content, ""


def field_options(draft: Draft, owner: Path, path: Path) -> list[Json]:
    if path == ("include",):
        return [_option_json(Option(each.include, text=_contents(each.pack.content))) for each in homebrew_for(draft)]
    field = next((each for each in fields_of(draft, owner) if draft.as_spelled((*owner, *each.path)) == path), None)
    if field is None:
        return []
    held = {name_key(item) for item in draft.listed(path) if isinstance(item, str) and not field.repeats}
    options = [option for option in field.options if name_key(option.value) not in held]
    record = record_at(draft, owner)
    if record is None or not field.tried:
        return list(map(_option_json, options))
    target = path[len(owner) :] + ((len(record.get(str(field.path[0]), ())),) if field.kind == "list" else ())
    before, cost = _try(draft, owner, record)
    overlooked, found = _overlooked(draft), []
    for option in options:
        value = option.value.replace("{x}", str(option.example))
        after, new_cost = _try(draft, owner, with_value(record, target, value))
        found.append({**_option_json(option), **_verdict(before, after, cost, new_cost, overlooked)})
    return found


def _try(draft: Draft, owner: Path, record: Record) -> tuple[Trial, int | None]:
    content = draft.pack.content
    if owner[0] == "profiles":
        trial = run_trial(draft.game, content, None, record)
        return trial, trial.pack.profiles[-1].cost
    if owner != ("roster",):
        record = with_value(content.roster, ("members", draft.member_index(int(owner[-1])) or 0), record)
    trial = run_trial(draft.game, content, record)
    return trial, _total(trial)


def _verdict(before: Trial, after: Trial, cost: int | None, new_cost: int | None, overlooked: set[str]) -> Json:
    errors = sorted(after.new_errors(before, overlooked | {OVER_LIMIT.name}), key=lambda e: e.place.line != TRIAL_LINE)
    limit = after.pack.roster.limit if after.pack.roster and OVER_LIMIT.name not in overlooked else None
    change = None if cost is None or new_cost is None else new_cost - cost
    return {
        "change": change,
        "reason": errors[0].message if errors else "",
        "over": max(0, new_cost - limit) if change and new_cost and limit else 0,
    }


def _total(trial: Trial) -> int | None:
    return trial.pack.roster.total if trial.pack.roster else None


def _overlooked(draft: Draft) -> set[str]:
    allowed = (code for code in draft.listed(("allow",)) if isinstance(code, str))
    return {*allowed, *(waived.code for waived in draft.checked.packs[0].waived), *draft.builder.unfinished}


def _option_json(option: Option) -> Json:
    return {**asdict(option), "label": option.label or option.value, "text": _bare(option.text)}


def _contents(content: Content) -> str:
    return ", ".join(f"{kind.replace('_', ' ')}: {len(records)}" for kind, records in content.own.items() if records)


def _bare(text: str) -> str:
    return _EMPHASIS.sub(r"\1", text)
