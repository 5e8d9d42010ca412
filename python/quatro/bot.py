"""Makes a function into an engine that speaks the protocol."""

import contextlib
import inspect
import itertools
import pathlib
import sys
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from ._core import VARIANTS, Error, Move
from .board import Board
from .engine import PlayResult
from .search import Limit

_MOST_MEBIBYTES = 4  # In a command, as for the engine.

Chooser = Callable[..., Move | str | PlayResult]


def serve(choose_move: Chooser, *, name: str | None = None, author: str = "unknown") -> None:
    """Answers the protocol on standard input and output, until `quit` or the end of input.

    `choose_move(board)` returns a legal move, its text, or what `Engine.play()` gave. The board is
    its own to change. If it has a parameter `limit`, that gets the `Limit` of the `go` command.
    What it prints goes to standard error. If it raises an exception, so does this.
    """
    output = sys.stdout.buffer

    def say(line: str) -> None:
        output.write(" ".join(line.split()).encode(errors="replace") + b"\n")
        output.flush()

    session = _Session(choose_move, name or pathlib.Path(sys.argv[0]).stem, author, say)
    with contextlib.redirect_stdout(sys.stderr):
        for words in _commands(sys.stdin.buffer, say):
            if words[0] == "quit":
                break
            session.obey(words[0], words[1:])
        session.release_move()


def _commands(stream: BinaryIO, say: Callable[[str], None]) -> Iterator[list[str]]:
    most = _MOST_MEBIBYTES << 20
    while line := stream.readline(most + 1):
        if len(line) > most:
            while line and not line.endswith(b"\n"):
                line = stream.readline(most)
            say(f"info string error: a command may take at most {_MOST_MEBIBYTES} MiB")
        elif words := line.decode("utf-8-sig", errors="replace").split():
            yield words


class _Session:
    def __init__(
        self, choose_move: Chooser, name: str, author: str, say: Callable[[str], None]
    ) -> None:
        self._choose_move = choose_move
        self._takes_limit = "limit" in inspect.signature(choose_move).parameters
        self._identity = [f"id name {name}", f"id author {author}"]
        self._say = say
        self._start = Board()
        self._board: Board | None = Board()  # None after a refused position.
        self._position: list[str] = []  # The words that gave it, if they include moves.
        self._held: str | None = None  # A move that waits for `stop` or `ponderhit`.

    def obey(self, command: str, words: list[str]) -> None:
        if command not in ("isready", "uci"):
            self.release_move()
        if command == "go":
            self._go(words)
            return
        try:
            self._set_up(command, words)
        except Error as error:
            self._say(f"info string error: {error}")

    def release_move(self) -> None:
        if self._held:
            self._say(f"bestmove {self._held}")
        self._held = None

    def _set_up(self, command: str, words: list[str]) -> None:
        match command:
            case "uci":
                self._introduce()
            case "isready":
                self._say("readyok")
            case "setoption":
                self._set_option(words)
            case "ucinewgame":
                self._reset(self._start)
            case "position":
                self._set_position(words)
            case "stop" | "ponderhit" | "debug" | "register":
                pass
            case _:
                raise Error(f"unknown command {command[:40]!r}")

    def _introduce(self) -> None:
        choices = " ".join(f"var {variant}" for variant in VARIANTS)
        for line in self._identity:
            self._say(line)
        self._say(f"option name UCI_Variant type combo default {VARIANTS[0]} {choices}")
        self._say("option name HouseRules type string default <empty>")
        self._say("uciok")

    def _reset(self, start: Board) -> None:
        self._start, self._board, self._position = start, start.copy(), []

    def _set_option(self, words: list[str]) -> None:
        head, tail = _split_at("value", words)
        name, value = " ".join(head[1:]), " ".join(tail)
        if name.lower() == "houserules":
            self._reset(Board(self._start.variant, house_rules=value.removeprefix("<empty>")))
        elif name.lower() == "uci_variant":
            try:
                self._reset(Board(value, house_rules=self._start.house_rules))
            except Error:  # A variant that takes no house rules clears them.
                self._reset(Board(value))
        else:
            raise Error(f"there is no option {name[:40]!r}")

    def _set_position(self, words: list[str]) -> None:
        board, known = self._board, self._position
        self._board, self._position = None, []
        if board and known and words[: len(known)] == known:
            moves = words[len(known) :]
        else:
            start, moves = _split_at("moves", words)
            board = self._start.copy()
            if start[:1] == ["fen"]:
                board.set_fen(" ".join(start[1:]))
            elif start != ["startpos"]:
                raise Error("position needs startpos or fen, and then moves")
        for move in moves:
            board.push_uci(move)
        self._board, self._position = board, words if "moves" in words else []

    def _go(self, words: list[str]) -> None:
        board, move = self._board, "(none)"
        try:
            if board is None:
                raise Error("there is no position")
            limit = _limit_of(words, board)
        except Error as error:
            self._say(f"info string error: {error}")
        else:
            if board.legal_moves:
                move = self._choose(board, limit).uci()
        self._held = move
        if move == "(none)" or not {"infinite", "ponder"} & set(words):
            self.release_move()

    def _choose(self, board: Board, limit: Limit) -> Move:
        choice = self._choose_move(board.copy(), **({"limit": limit} if self._takes_limit else {}))
        if isinstance(choice, PlayResult):
            info, score = choice.info, choice.info["score"]
            value = f"mate {score.mate()}" if score.is_mate() else f"cp {score.score()}"
            line = " ".join(map(str, info["pv"]))
            self._say(f"info depth {info['depth']} score {value} nodes {info['nodes']} pv {line}")
            choice = choice.move
        if not isinstance(choice, Move | str):
            raise TypeError(f"choose_move returned {choice!r}, which is not a move")
        return board.parse_uci(str(choice))


def _split_at(word: str, words: list[str]) -> tuple[list[str], list[str]]:
    at = words.index(word) if word in words else len(words)
    return words[:at], words[at + 1 :]


def _limit_of(words: list[str], board: Board) -> Limit:
    seat = board.players[board.turn].name[0].lower()
    times = {"movetime": "time", f"{seat}time": "clock", f"{seat}inc": "inc"}
    values: dict[str, Any] = {}
    for word, text in itertools.pairwise([*words, ""]):
        if word not in (*times, "depth", "nodes", "mate", "knockout"):
            continue
        if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) <= 20):
            raise Error(f"{word} needs a whole number, not {text[:40]!r}")
        number = max(int(text), 0)
        values[times.get(word, word)] = number / 1000 if word in times else number
    # A function cannot be told to stop, so a search without a limit gets a second.
    return Limit(**values) if values.keys() - {"inc"} else Limit(time=1)
