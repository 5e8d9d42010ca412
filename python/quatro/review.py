"""What a review finds."""

from dataclasses import dataclass
from typing import Any

from . import pgn
from ._core import Move
from .search import Score


@dataclass(frozen=True)
class MoveReview:
    """What a move gave away, beside the best one."""

    move: Move
    color: int
    loss: float
    """Of its side's share of one point."""
    cost: int
    """In centipawns."""
    verdict: str
    """One of "sound", "inaccuracy", "mistake" and "blunder"."""
    why: str
    """A sentence, such as "Red's knight takes the queen." Empty for a sound move."""
    refutation: list[Move]
    """The play after the move that shows it. Likewise empty."""


@dataclass(frozen=True)
class PositionReview:
    ply: int
    """It stands after so many moves."""
    shares: list[float]
    best: list[Move]
    """The best play. Once the game has ended it is empty, and there is no score."""
    score: Score | None
    played: MoveReview | None
    """The move made here; none in the last position."""


@dataclass(frozen=True)
class SeatSummary:
    moves: int
    accuracy: float
    """From 0 to 100."""
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True)
class Review:
    game: pgn.Game
    """A copy of the record, with the review in its comments, glyphs and variations."""
    positions: list[PositionReview]
    summaries: list[SeatSummary]
    """By seat."""


def _position_of(fields: tuple[Any, ...]) -> PositionReview:
    ply, shares, best, centipawns, mate, played = fields
    score = None if centipawns is None and mate is None else Score(centipawns, mate)
    return PositionReview(ply, shares, best, score, MoveReview(*played) if played else None)
