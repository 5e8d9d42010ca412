"""Positions, moves and games as NumPy arrays.

A position is seen from the mover's side: the board is turned until the mover sits where the first
seat does, and seats count from the mover in the order of play.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core, pgn
from ._checks import MOST_INT, Path, file_name, whole
from ._core import Error, Move
from ._job import Job
from .board import Board
from .values import SIZE

PLANE_SHAPE = (_core.PLANE_COUNT, SIZE, SIZE)
ACTION_COUNT = _core.ACTION_COUNT

_SEATS = 4


def planes(board: Board) -> NDArray[np.uint8]:
    """The position, by plane, rank and file."""
    return np.frombuffer(_core.planes(board._game), np.uint8).reshape(PLANE_SHAPE)


def legal_actions(board: Board) -> NDArray[np.int32]:
    """The action of each of `board.legal_moves`, in their order."""
    return np.frombuffer(_core.legal_actions(board._game), np.int32)


def legal_mask(board: Board) -> NDArray[np.bool_]:
    mask = np.zeros(ACTION_COUNT, np.bool_)
    mask[legal_actions(board)] = True
    return mask


def move_to_action(board: Board, move: Move) -> int:
    legal = board.parse_uci(move.uci())
    if legal == Move.resign():
        raise Error("resigning has no action")
    return _core.action_of(board.turn, legal)


def action_to_move(board: Board, action: int | np.integer) -> Move:
    found = np.flatnonzero(legal_actions(board) == whole("the action", action, 0, ACTION_COUNT - 1))
    if found.size == 0:
        raise Error(f"the action {action} is not legal in this position")
    return board.legal_moves[int(found[0])]


@dataclass(frozen=True)
class Playouts:
    """A row for each game. Scores and places are by seat, as in `Outcome`."""

    scores: NDArray[np.float64]
    places: NDArray[np.float64]
    plies: NDArray[np.int64]


def playouts(
    board: Board, count: int, *, seed: int | None = None, max_plies: int = MOST_INT
) -> Playouts:
    """Plays `count` games of random moves from the position, while other threads run.

    One that reaches `max_plies` is scored as if it stopped there, which is a draw among the living.
    """
    game, count, max_plies = (
        board._game.copy(),
        whole("count", count),
        whole("max_plies", max_plies),
    )
    start = random.getrandbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)
    job = Job(lambda stop, report: _core.playouts(game, count, start, max_plies, stop))
    rows = np.frombuffer(job.result(), np.float64).reshape(count, 2 * _SEATS + 1)
    return Playouts(rows[:, :_SEATS], rows[:, _SEATS:-1], rows[:, -1].astype(np.int64))


@dataclass(frozen=True)
class TrainingGame:
    """A row for each move but resignations and zombies' moves. Shares count from the mover."""

    board: Board
    """At the end of the game."""
    planes: NDArray[np.uint8]
    actions: NDArray[np.int32]
    turns: NDArray[np.int32]
    results: NDArray[np.float32]
    """The shares of one point with which the game ended."""
    expected: NDArray[np.float32] | None
    """The shares that the search expected, in a game from `quatro-tune generate`."""


def training_game(game: Board | pgn.Game) -> TrainingGame:
    """The arrays of a finished game."""
    if isinstance(game, Board):
        game = pgn.Game(game)
    if game.scores is None:
        raise Error("the game has no result")
    return _replay(game.final_board(), np.array(game.scores) / sum(game.scores), None)


def read_training_games(path: Path) -> Iterator[TrainingGame]:
    """Reads a file from `quatro-tune generate`, one game at a time."""
    for game, expected, result in iter(_core.GameFile.open(file_name(path)).next, None):
        shares = np.array(expected).reshape(-1, _SEATS) / 1000
        yield _replay(Board._of(game), np.array(result) / 1000, shares)


def _chosen_plies(end: Board) -> list[int]:
    board, plies = end.root(), []
    for ply, move in enumerate(end.move_stack):
        if move != Move.resign() and not board.players[board.turn].zombie:
            plies.append(ply)
        board.push(move)
    return plies


def _replay(
    end: Board, result: NDArray[np.float64], expected: NDArray[np.float64] | None
) -> TrainingGame:
    moves = end.move_stack
    plies = _chosen_plies(end)
    positions = np.empty((len(plies), *PLANE_SHAPE), np.uint8)
    actions, turns = np.empty((2, len(plies)), np.int32)
    board = end.root()
    for row, ply in enumerate(plies):
        while board.ply() < ply:
            board.push(moves[board.ply()])
        positions[row], turns[row] = planes(board), board.turn
        actions[row] = _core.action_of(board.turn, moves[ply])
    seats = (turns[:, np.newaxis] + np.arange(_SEATS)) % _SEATS
    searched = (
        None
        if expected is None
        else np.take_along_axis(expected[plies], seats, 1).astype(np.float32)
    )
    return TrainingGame(end, positions, actions, turns, result[seats].astype(np.float32), searched)
