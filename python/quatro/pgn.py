"""Records of games: PGN, and PGN4 for four-player chess."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import IO, Self
from weakref import WeakKeyDictionary

from . import _core
from ._checks import Path, file_name, whole
from ._core import VARIANTS, Error, Move
from .board import Board


class Headers(Mapping[str, str]):
    """The tags, with the players under their colors. "Result" can only be read."""

    def __init__(self, record: _core.Record) -> None:
        self._record = record
        self._seats = {fields[0]: seat for seat, fields in enumerate(record.start().players())}

    def _all(self) -> dict[str, str]:
        names = {
            color: self._record.player_name(seat) or "?" for color, seat in self._seats.items()
        }
        return self._record.tags() | names | {"Result": self._record.result()}

    def __getitem__(self, name: str) -> str:
        return self._all()[name]

    def __setitem__(self, name: str, value: str) -> None:
        if name in self._seats:
            self._record.set_player_name(self._seats[name], value)
        else:
            self._record.set_tag(name, value)

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __repr__(self) -> str:
        return f"Headers({self._all()})"


class Game:
    """A game as it is stored. One that was read keeps its variations and glyphs."""

    def __init__(self, board: Board | None = None) -> None:
        self._record = _core.Record((board or Board())._game)

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """Takes the board's moves and, if the game has ended, its result."""
        return cls(board)

    @classmethod
    def _of(cls, record: _core.Record) -> Self:
        game = cls.__new__(cls)
        game._record = record
        return game

    @property
    def headers(self) -> Headers:
        return Headers(self._record)

    @property
    def scores(self) -> list[float] | None:
        """The stated result, as `Outcome.scores` has it, or None for an unfinished game."""
        return self._record.scores()

    def board(self) -> Board:
        """The position before the first move."""
        return Board._of(self._record.start())

    def final_board(self) -> Board:
        """The position at the end of the main line, with its moves."""
        return Board._of(self._record.final_game())

    def mainline_moves(self) -> list[Move]:
        return self.final_board().move_stack

    def comment(self, ply: int) -> str:
        """The one that stands after so many moves of the main line."""
        return self._record.comment(whole("the ply", ply))

    def set_comment(self, ply: int, comment: str) -> None:
        self._record.set_comment(whole("the ply", ply), comment)

    def pgn4(self) -> str:
        return self._record.pgn4()

    def __str__(self) -> str:
        """The PGN. It ends with an empty line, so that games can be appended to a file."""
        return self._record.pgn()

    def __getstate__(self) -> bytes:
        return str(self).encode()

    def __setstate__(self, text: bytes) -> None:
        self._record = _game_of(_core.read_records(text, VARIANTS[0], "")[0])._record


def read_games(
    source: Path | IO[str] | IO[bytes],
    *,
    variant: str = VARIANTS[0],
    house_rules: str = "",
    on_error: Callable[[Error], object] | None = None,
) -> list[Game]:
    """Reads PGN, PGN4 or positions, from a path or an open file.

    `variant` and `house_rules` are for a text that does not tell its own. A game that cannot be
    read raises `Error`, unless there is an `on_error` to tell.
    """
    content = file_name(source) if isinstance(source, str | os.PathLike) else _rest_of(source)
    games = []
    for entry in _core.read_records(content, variant, house_rules):
        if isinstance(entry, str) and on_error:
            on_error(Error(entry))
        else:
            games.append(_game_of(entry))
    return games


_unread: WeakKeyDictionary[object, deque[_core.Record | str]] = WeakKeyDictionary()


def read_game(handle: IO[str] | IO[bytes]) -> Game | None:
    """Gives the next game of an open file, or None at its end. The first call reads it whole."""
    if (content := _rest_of(handle)).strip():
        _unread[handle] = deque(_core.read_records(content, VARIANTS[0], ""))
    entries = _unread.get(handle)
    return _game_of(entries.popleft()) if entries else None


def _rest_of(handle: IO[str] | IO[bytes]) -> bytes:
    content = handle.read()
    return content.encode(errors="replace") if isinstance(content, str) else content


def _game_of(entry: _core.Record | str) -> Game:
    if isinstance(entry, str):
        raise Error(entry)
    return Game._of(entry)
