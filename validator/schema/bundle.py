"""A game's schema as one self-contained document, so that no validator ever fetches a `$ref`."""

import json
from functools import cache
from typing import Any

from ...core.paths import SCHEMAS
from ...games.registry import GAME_IDS

Schema = dict[str, Any]


@cache
def bundled_schema(game_id: str) -> Schema:
    """schemas/GAME/file.schema.json, with the definitions that it uses from other files moved into its `$defs`."""
    definitions: Schema = {}

    def inline(node: Any, file: str) -> Any:
        if isinstance(node, list):
            return [inline(item, file) for item in node]
        if not isinstance(node, dict):
            return node
        copy = {key: inline(value, file) for key, value in node.items() if key != "$defs"}
        if "$ref" in node:
            other, _, name = node["$ref"].partition("#/$defs/")
            home = file if not other else other[3:] if other.startswith("../") else f"{file.split('/')[0]}/{other}"
            label = f"{home.removesuffix('.schema.json').removesuffix('/file').replace('/', '.')}.{name}"
            copy["$ref"] = f"#/$defs/{label}"
            if label not in definitions:
                definitions[label] = {}
                definitions[label] = inline(_read(home)["$defs"][name], home)
        return copy

    root = f"{game_id}/file.schema.json"
    return {**inline(_read(root), root), "$defs": definitions}


def resolved(schema: Schema, root: Schema) -> Schema:
    """The schema with the keywords of its `$ref` merged in; its own win."""
    while "$ref" in schema:
        own = {key: value for key, value in schema.items() if key != "$ref"}
        schema = root["$defs"][schema["$ref"].removeprefix("#/$defs/")] | own
    return schema


@cache
def _read(file: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / file).read_text("utf-8"))
    return schema


def schema_text(game_id: str) -> str:
    return json.dumps(bundled_schema(game_id), indent=2) + "\n"


@cache
def games_with_schemas() -> tuple[str, ...]:
    return tuple(game_id for game_id in GAME_IDS if (SCHEMAS / game_id / "file.schema.json").is_file())
