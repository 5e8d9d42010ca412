"""Quatrochess and four-player chess, with the names of python-chess.

    board = quatro.Board("quatrochess-teams")
    board.push_san("a7")
    board.push(quatro.Engine().play(board, quatro.Limit(nodes=500)).move)

`quatro.pgn` has records, and `quatro.learning`, which needs NumPy, has arrays.
"""

from . import _core, pgn, svg
from ._core import BACKEND, VARIANTS, Error, Move, parse_square, square_name
from .board import Board
from .bot import serve
from .engine import Analysis, Engine, PlayResult
from .review import MoveReview, PositionReview, Review, SeatSummary
from .search import InfoDict, Limit, Score
from .values import (
    ARCHBISHOP,
    BISHOP,
    CAMEL,
    CHANCELLOR,
    FERS,
    GIRAFFE,
    KING,
    KNIGHT,
    MANN,
    PAWN,
    QUEEN,
    ROOK,
    WAZIR,
    Elimination,
    Evaluation,
    Outcome,
    Piece,
    Player,
    square,
    square_file,
    square_rank,
)

__version__ = _core.VERSION

__all__ = [
    "ARCHBISHOP",
    "BACKEND",
    "BISHOP",
    "CAMEL",
    "CHANCELLOR",
    "FERS",
    "GIRAFFE",
    "KING",
    "KNIGHT",
    "MANN",
    "PAWN",
    "QUEEN",
    "ROOK",
    "VARIANTS",
    "WAZIR",
    "Analysis",
    "Board",
    "Elimination",
    "Engine",
    "Error",
    "Evaluation",
    "InfoDict",
    "Limit",
    "Move",
    "MoveReview",
    "Outcome",
    "Piece",
    "PlayResult",
    "Player",
    "PositionReview",
    "Review",
    "Score",
    "SeatSummary",
    "parse_square",
    "pgn",
    "serve",
    "square",
    "square_file",
    "square_name",
    "square_rank",
    "svg",
]
