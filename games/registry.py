"""The games, each imported when it is first needed."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ..core.errors import UsageError
from ..core.names import did_you_mean, name_key
from .interface import Game

_PACKAGES = {
    "7tv": "seventv",
    "7tv-2e": "seventv_2e",
    "asobh": "asobh",
    "hardwired28": "hardwired28",
    "custom": "custom",
}
GAME_IDS = tuple(_PACKAGES)
DEFAULT_GAME = "custom"


def find_game(game_id: str) -> Game | None:
    for known, package in _PACKAGES.items():
        if name_key(known) == name_key(game_id):
            game: Game = import_module(f".{package}", __package__).GAME
            return game
    return None


def require_game(game_id: str) -> Game:
    if game := find_game(game_id):
        return game
    raise UsageError(f"{no_such_game(game_id)} The games are {', '.join(GAME_IDS)}.")


def no_such_game(game_id: str) -> str:
    return f"No game is called '{game_id}'.{did_you_mean(game_id, GAME_IDS)}"


def game_part(game: Game, name: str) -> ModuleType | None:
    """An optional module of a game's package, such as `combat`. Kept apart so that `validate` never imports it."""
    module = f"{__package__}.{_PACKAGES[game.id]}.{name}"
    return import_module(module) if find_spec(module) else None
