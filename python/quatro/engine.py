"""The engine, in this process."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar, overload

from . import _core, pgn
from ._checks import MOST_INT, Path, file_name, whole
from ._core import Error, Move, Stop
from ._job import Job, Report
from .board import Board
from .review import PositionReview, Review, SeatSummary, _position_of
from .search import InfoDict, Limit, Proof, Score, _info_of

__all__ = ["Analysis", "Engine", "InfoDict", "Limit", "PlayResult", "Score"]

_OPTIONS = ("Aggression", "Algorithm", "EvalFile", "Hash", "Seed", "Skill Level", "Threads")

_Result = TypeVar("_Result")
_Answer = tuple[Move, Proof | None, Proof | None]


@dataclass(frozen=True)
class PlayResult:
    move: Move
    info: InfoDict


class Analysis:
    """A search that is under way. Iterating gives its lines as they are found."""

    def __init__(self, job: Job[_Answer]) -> None:
        self._job = job
        self._lines: dict[int, InfoDict] = {}

    @property
    def multipv(self) -> list[InfoDict]:
        """The latest line of each rank that has been read, the best first."""
        return [self._lines[rank] for rank in sorted(self._lines)]

    def stop(self) -> None:
        self._job.stop()

    def wait(self) -> PlayResult:
        """Reads the remaining lines, until the search ends."""
        for _ in self:
            pass
        move, mate_proof, knockout_proof = self._job.result()
        best = self._lines[1]
        if mate_proof:
            best["mate_proof"] = mate_proof
        if knockout_proof:
            best["knockout_proof"] = knockout_proof
        return PlayResult(move, best)

    def __iter__(self) -> Iterator[InfoDict]:
        for info in map(_info_of, self._job.reports()):
            self._lines[info["multipv"]] = info
            yield info
        self._job.result()  # It raises what the search did.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()


class Engine:
    """Chooses moves, and keeps what it learns from one search to the next.

    Other threads run while it searches, and Ctrl-C stops it. It does one thing at a time: a call
    stops a running `analysis()`, and waits for anything else.
    """

    def __init__(self, options: Mapping[str, int | Path] | None = None) -> None:
        self._options: dict[str, int | str] = {}
        self._in_use = threading.Lock()
        self._analysis: Analysis | None = None
        self.configure(options or {})

    def configure(self, options: Mapping[str, int | Path]) -> None:
        """Sets options by their names in the protocol, and forgets what was learnt."""
        merged = self._options | dict(_option(*pair) for pair in options.items())
        self._searcher = _core.Searcher.create(merged)
        self._options = merged

    def clear(self) -> None:
        """Forgets what was learnt. With one thread and no limit of time, a search then repeats."""
        self._start(lambda searcher, stop, report: searcher.clear()).result()

    def play(
        self, board: Board, limit: Limit, *, root_moves: Iterable[Move] | None = None
    ) -> PlayResult:
        """Chooses a move, from among `root_moves` if they are given."""
        with Analysis(self._start(_search(board, _finite(limit), 1, root_moves, False))) as search:
            return search.wait()

    @overload
    def analyse(
        self, board: Board, limit: Limit, *, root_moves: Iterable[Move] | None = None
    ) -> InfoDict: ...
    @overload
    def analyse(
        self, board: Board, limit: Limit, *, multipv: int, root_moves: Iterable[Move] | None = None
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int | None = None,
        root_moves: Iterable[Move] | None = None,
    ) -> InfoDict | list[InfoDict]:
        """Gives the best line or, with `multipv`, a list of the best. It ignores `Aggression`."""
        lines = 1 if multipv is None else multipv
        with Analysis(
            self._start(_search(board, _finite(limit), lines, root_moves, True))
        ) as search:
            best = search.wait().info
        return best if multipv is None else search.multipv

    def analysis(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int = 1,
        root_moves: Iterable[Move] | None = None,
    ) -> Analysis:
        """Starts to analyse in the background. Without a limit it runs until it is stopped."""
        work = _search(board, limit or Limit(), multipv, root_moves, True)
        self._analysis = Analysis(self._start(work))
        return self._analysis

    def review(
        self,
        game: pgn.Game | Board,
        limit: Limit,
        *,
        on_position: Callable[[PositionReview], object] | None = None,
    ) -> Review:
        """Judges each move of the main line. The limit is for each position's first search."""
        record = _core.Record(game._game) if isinstance(game, Board) else game._record.copy()
        values = _finite(limit)._values()

        def work(searcher: _core.Searcher, stop: Stop, report: Report) -> _core.Record:
            searcher.set_mode(1, True)
            return searcher.review(record, values, stop, report)

        job = self._start(work)
        positions = []
        try:
            for position in map(_position_of, job.reports()):
                positions.append(position)
                if on_position:
                    on_position(position)
        finally:
            job.stop()
        annotated = job.result()
        summaries = [SeatSummary(*fields) for fields in _core.summarise(annotated)]
        return Review(pgn.Game._of(annotated), positions, summaries)

    def quit(self) -> None:
        """Stops a running `analysis()`. There is no process to end, so the engine stays usable."""
        if self._analysis:
            self._analysis.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.quit()

    def _start(self, work: Callable[[_core.Searcher, Stop, Report], _Result]) -> Job[_Result]:
        self.quit()
        searcher, in_use = self._searcher, self._in_use

        def run(stop: Stop, report: Report) -> _Result:
            with in_use:
                return work(searcher, stop, report)

        return Job(run)


def _option(name: str, value: Any) -> tuple[str, int | str]:
    known = next((one for one in _OPTIONS if one.lower() == str(name).lower()), None)
    if known is None:
        raise Error(f"there is no option {name!r}; there are {', '.join(_OPTIONS)}")
    if known == "EvalFile":
        return known, file_name(value)
    if known == "Algorithm":
        return known, str(value).encode(errors="replace").decode()
    return known, whole(known, value, 0 if known == "Seed" else -MOST_INT)


def _finite(limit: Limit) -> Limit:
    if not isinstance(limit, Limit):
        raise TypeError(f"the limit must be a quatro.Limit, not {limit!r}")
    if limit._values().keys() == {"inc"}:
        raise Error("the search has no limit, and would never end")
    return limit


def _search(
    board: Board, limit: Limit, lines: int, root_moves: Iterable[Move] | None, is_analysis: bool
) -> Callable[[_core.Searcher, Stop, Report], _Answer]:
    game, values, count = board._game.copy(), limit._values(), whole("multipv", lines, 1)
    moves = [] if root_moves is None else list(root_moves)
    if root_moves is not None and not moves:
        raise Error("root_moves is empty")

    def work(searcher: _core.Searcher, stop: Stop, report: Report) -> _Answer:
        searcher.set_mode(count, is_analysis)
        return searcher.search(game, values, moves, stop, report)

    return work
