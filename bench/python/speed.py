"""Compares the package with python-chess, and its playouts with C++, in alternating runs.

Usage: python speed.py PATH-OF-measure-playouts
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import chess

import quatro
from quatro import learning

RUNS = 15
PLAYOUTS = 300

Rate = Callable[[], float]


def positions(start: Any) -> list[Any]:
    """Those of the first 100 plies of 20 random games."""
    dice = random.Random(1)
    boards = []
    for _ in range(20):
        board = start.copy()
        while board.ply() < 100 and not board.is_game_over():
            boards.append(board.copy())
            board.push(dice.choice(list(board.legal_moves)))
    return boards


def list_push_pop(boards: list[Any]) -> float:
    begun = time.process_time()
    for board in boards:
        moves = list(board.legal_moves)
        board.push(moves[len(moves) // 2])
        board.pop()
    return len(boards) / (time.process_time() - begun)


def playouts_in_python(variant: str) -> float:
    begun = time.process_time()
    plies = learning.playouts(quatro.Board(variant), PLAYOUTS, seed=1).plies.sum()
    return int(plies) / (time.process_time() - begun)


def playouts_in_cpp(variant: str) -> float:
    plies, seconds = subprocess.check_output([sys.argv[1], variant, str(PLAYOUTS)]).split()
    return int(plies) / float(seconds)


def compare(title: str, ours: Rate, theirs: Rate) -> None:
    pairs = [(ours(), theirs()) for _ in range(RUNS)]
    low, middle, high = statistics.quantiles(a / b for a, b in pairs)
    rates = " against ".join(f"{statistics.median(side):,.0f}" for side in zip(*pairs, strict=True))
    print(f"{title}: {middle:.2f} times (quartiles {low:.2f}, {high:.2f}); {rates} a second")


def main() -> None:
    chess_rate = partial(list_push_pop, positions(chess.Board()))
    for variant in quatro.VARIANTS:
        our_rate = partial(list_push_pop, positions(quatro.Board(variant)))
        compare(f"{variant}, list, push and pop", our_rate, chess_rate)
        rates = (partial(rate, variant) for rate in (playouts_in_python, playouts_in_cpp))
        compare(f"{variant}, plies of playouts", *rates)


if __name__ == "__main__":
    main()
