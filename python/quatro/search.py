"""What a search is given, and what it reports."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, NotRequired, Self, TypedDict, overload

from ._checks import MOST_INT
from ._core import Error, Move

_SECONDS = ("time", "clock", "inc")
_MOST = 2**40  # Of nodes or milliseconds: more than any search will use.


@dataclass(frozen=True, kw_only=True)
class Limit:
    """What ends a search: whichever comes first. Times are in seconds."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    """Until a win within so many rounds is proved or disproved."""
    knockout: int | None = None
    """Likewise, for putting one enemy out."""
    clock: float | None = None
    """What the player to move has left. The search decides how much of it to spend."""
    inc: float = 0

    def __post_init__(self) -> None:
        self._values()

    def _values(self) -> dict[str, int]:
        values = {}
        for name, value in vars(self).items():
            if value is None:
                continue
            if not isinstance(value, Real):
                raise TypeError(f"the limit {name} needs a number, not {value!r}")
            number: Any = value
            if not number >= 0:
                raise Error(f"the limit {name} is {value}, not 0 or more")
            most = _MOST if name in (*_SECONDS, "nodes") else MOST_INT
            values[name] = round(min(number * 1000 if name in _SECONDS else number, most))
        return {"inc": 0} | values


@dataclass(frozen=True)
class Score:
    """From the side of the player to move."""

    _centipawns: int | None
    _mate: int | None

    @property
    def relative(self) -> Self:
        return self

    def is_mate(self) -> bool:
        return self._mate is not None

    def mate(self) -> int | None:
        """Proved: the rounds within which its side wins or, if negative, can be put out."""
        return self._mate

    @overload
    def score(self, *, mate_score: int) -> int: ...
    @overload
    def score(self, *, mate_score: None = None) -> int | None: ...
    def score(self, *, mate_score: int | None = None) -> int | None:
        """In centipawns; 0 is an equal share. A mate has none, or `mate_score` less its rounds."""
        if self._mate is None:
            return self._centipawns
        if mate_score is None:
            return None
        return (mate_score if self._mate > 0 else -mate_score) - self._mate

    def __repr__(self) -> str:
        return f"Mate({self._mate:+})" if self.is_mate() else f"Cp({self._centipawns:+})"


Proof = Literal["found", "none", "unknown"]


class InfoDict(TypedDict):
    """One line of a search."""

    pv: list[Move]
    multipv: int
    depth: int
    score: Score
    shares: list[float]
    """By seat: the expected parts of one point."""
    nodes: int
    time: float
    knockout: NotRequired[int]
    """Proved: the mover's side puts an enemy out within so many rounds."""
    mate_proof: NotRequired[Proof]
    """The verdict on `Limit.mate`. Only the best line of a finished search has it."""
    knockout_proof: NotRequired[Proof]


def _info_of(fields: tuple[Any, ...]) -> InfoDict:
    pv, rank, depth, centipawns, mate, knockout, shares, nodes, milliseconds = fields
    info = InfoDict(
        pv=pv,
        multipv=rank,
        depth=depth,
        score=Score(centipawns if mate is None else None, mate),
        shares=shares,
        nodes=nodes,
        time=milliseconds / 1000,
    )
    if knockout is not None:
        info["knockout"] = knockout
    return info
