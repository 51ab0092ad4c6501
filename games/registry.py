"""The games, each imported when it is first needed."""

from importlib import import_module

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
