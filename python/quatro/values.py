"""The small things that a board gives."""

from dataclasses import dataclass, field

from ._checks import whole

SIZE = 14

KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN = "king", "queen", "rook", "bishop", "knight", "pawn"
CHANCELLOR, ARCHBISHOP, MANN, WAZIR = "chancellor", "archbishop", "mann", "wazir"
FERS, CAMEL, GIRAFFE = "fers", "camel", "giraffe"


def square(file_index: int, rank_index: int) -> int:
    """Files and ranks count from 0. Squares run along the ranks, from 0 for a1 to 195 for n14."""
    last = SIZE - 1
    return whole("the rank", rank_index, 0, last) * SIZE + whole("the file", file_index, 0, last)


def square_file(square: int) -> int:
    return square % SIZE


def square_rank(square: int) -> int:
    return square // SIZE


@dataclass(frozen=True)
class Piece:
    piece_type: str
    color: int
    """Its owner's seat, from 0 in the order of play."""
    heading: str | None
    """A pawn's: "n", "e", "s" or "w"."""
    _letter: str = field(repr=False)
    grey: bool = False
    """In "4pc-ffa": it only stands in the way, for its owner is out or a zombie."""
    one_point: bool = False
    """In "4pc-ffa": a promoted queen, whose capture scores as a pawn's does."""

    def symbol(self) -> str:
        """The letter of its type, in upper case for every color."""
        return self._letter


@dataclass(frozen=True)
class Player:
    name: str
    """That of its color, such as "White"."""
    side: int
    """The same for partners, and otherwise different."""
    alive: bool
    in_check: bool
    points: int = 0
    """In "4pc-ffa". Once the game is over, the closing points are included."""
    zombie: bool = False
    """In "4pc-ffa": it has resigned, but is still `alive`, for its king moves at random."""


@dataclass(frozen=True)
class Elimination:
    ply: int
    """The move's number, from 1; 0 if the player went out as the FEN was read."""
    color: int
    cause: str
    """One of "mate", "stalemate", "capture" and "resign"."""
    by: int
    """Who moved, whoever's piece gives the check."""
    heir: int | None


@dataclass(frozen=True)
class Outcome:
    termination: str
    """Either "elimination" or the reason for a draw, such as "repetition"."""
    drawn: bool
    scores: list[float]
    """By seat. Among rivals they sum to 1, and in teams each seat has its team's."""
    places: list[float]
    """By seat, from 1 to 4. Seats that tie have the mean of their places."""
    _result: str = field(repr=False)

    @property
    def winners(self) -> list[int]:
        """The seats that came first: both partners in teams, and none in a draw."""
        best = None if self.drawn else min(self.places)
        return [seat for seat, place in enumerate(self.places) if place == best]

    @property
    def winner(self) -> int | None:
        """The first of the winners."""
        return next(iter(self.winners), None)

    def result(self) -> str:
        """As a record has it: "0-0-1-0", or "1-0" in teams."""
        return self._result


@dataclass(frozen=True)
class Evaluation:
    """What a position seems to be worth, without a search. Each list is by seat."""

    centipawns: list[int]
    shares: list[float]
    terms: dict[str, list[int]]
    """For a person to read: terms come and go with releases."""
