"""A position, and the moves that led to it."""

import functools
from collections.abc import Iterable
from typing import Any, Self

from . import _core, svg
from ._core import VARIANTS, Move, parse_square
from .values import KING, SIZE, Elimination, Evaluation, Outcome, Piece, Player

_piece = functools.cache(Piece)


def _number(square: int | str) -> int:
    return parse_square(square) if isinstance(square, str) else square


class Board:
    """Colors are seats, from 0 in the order of play. A square is a number, or a name like "a5"."""

    def __init__(
        self, variant: str = VARIANTS[0], fen: str | None = None, *, house_rules: str = ""
    ) -> None:
        """House rules are words such as "mate=on-turn promotion=QRBN"."""
        if fen is None:
            self._game = _core.Game(variant, house_rules)
        else:
            self._game = _core.Game.from_fen(variant, fen, house_rules)

    @classmethod
    def _of(cls, game: _core.Game) -> Self:
        board = cls.__new__(cls)
        board._game = game
        return board

    @property
    def variant(self) -> str:
        return self._game.variant()

    @property
    def house_rules(self) -> str:
        """Those that differ from the defaults."""
        return self._game.house_rules()

    @property
    def turn(self) -> int:
        return self._game.turn()

    @property
    def fullmove_number(self) -> int:
        """The round, from 1."""
        return self._game.round()

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture, pawn move or elimination."""
        return self._game.quiet_count()

    @property
    def squares(self) -> list[int]:
        """Those on which a piece may stand: not the hole, or the corners of four-player chess."""
        return self._game.squares()

    @property
    def players(self) -> list[Player]:
        return [Player(*fields) for fields in self._game.players()]

    @property
    def eliminations(self) -> list[Elimination]:
        return [Elimination(*fields) for fields in self._game.eliminations()]

    @property
    def legal_moves(self) -> list[Move]:
        """Without `Move.resign()`. A won game has none, and a draw takes none away."""
        return self._game.legal_moves()

    @property
    def move_stack(self) -> list[Move]:
        return self._game.history()

    def ply(self) -> int:
        """The length of the move stack."""
        return self._game.ply()

    def push(self, move: Move) -> None:
        """Plays a move. An illegal one raises `Error`, with the reason."""
        self._game.push(move)

    def pop(self) -> Move:
        if self._game.ply() == 0:
            raise IndexError("there is no move to take back")
        return self._game.pop()

    def peek(self) -> Move:
        return self.move_stack[-1]

    def parse_san(self, san: str) -> Move:
        """Reads a legal move in any form: "a5a7", "Gb3xc7+", "Nc6", "O-O" or "resign"."""
        return self._game.parse(san)

    def push_san(self, san: str) -> Move:
        move = self.parse_san(san)
        self.push(move)
        return move

    parse_uci = parse_san
    push_uci = push_san

    def san(self, move: Move) -> str:
        """As a record writes it, which is with both squares: "Gb3xc7+"."""
        return self._game.notation(move)

    lan = san

    def variation_san(self, variation: Iterable[Move]) -> str:
        board = self.copy(stack=False)
        words = []
        for move in variation:
            words.append(board.san(move))
            board.push(move)
        return " ".join(words)

    def is_legal(self, move: Move) -> bool:
        return self._game.is_legal(move)

    def can_claim_win(self) -> bool:
        """Whether resigning would end the game with the player to move alone in first place."""
        return self._game.can_claim_win()

    def captured_piece(self, move: Move) -> Piece | None:
        """What a legal move takes, en passant too."""
        fields = self._game.victim(move)
        return _piece(*fields) if fields else None

    def is_capture(self, move: Move) -> bool:
        return self.captured_piece(move) is not None

    def is_check(self) -> bool:
        """For the player to move. `players` tells of the others."""
        return self.players[self.turn].in_check

    def outcome(self) -> Outcome | None:
        fields = self._game.ending()
        return Outcome(*fields) if fields else None

    def is_game_over(self) -> bool:
        return self._game.ending() is not None

    def result(self) -> str:
        outcome = self.outcome()
        return outcome.result() if outcome else "*"

    def piece_at(self, square: int | str) -> Piece | None:
        fields = self._game.piece_at(_number(square))
        return _piece(*fields) if fields else None

    def piece_type_at(self, square: int | str) -> str | None:
        piece = self.piece_at(square)
        return piece.piece_type if piece else None

    def color_at(self, square: int | str) -> int | None:
        piece = self.piece_at(square)
        return piece.color if piece else None

    def piece_map(self) -> dict[int, Piece]:
        return {at: piece for at in self._game.occupied() if (piece := self.piece_at(at))}

    def pieces(self, piece_type: str, color: int) -> list[int]:
        """Without the grey ones."""
        return [
            at
            for at, one in self.piece_map().items()
            if (one.piece_type, one.color, one.grey) == (piece_type, color, False)
        ]

    def king(self, color: int) -> int | None:
        return next(iter(self.pieces(KING, color)), None)

    def attackers(self, color: int, square: int | str) -> list[int]:
        """The squares of that color's pieces that attack the square, even if they are pinned."""
        return self._game.attackers(color, _number(square))

    def is_attacked_by(self, color: int, square: int | str) -> bool:
        return bool(self.attackers(color, square))

    def evaluate(self) -> Evaluation:
        """The static evaluation, with the built-in weights."""
        return Evaluation(*self._game.evaluate())

    def fen(self) -> str:
        """A QFEN, or a FEN4 in four-player chess."""
        return self._game.fen()

    def set_fen(self, fen: str) -> None:
        self._game = _core.Game.from_fen(self.variant, fen, self.house_rules)

    def reset(self) -> None:
        self._game = _core.Game(self.variant, self.house_rules)

    def zobrist_hash(self) -> int:
        """Of the position, with its points but not its counts. It may differ between releases."""
        return self._game.hash()

    def root(self) -> Self:
        return self._of(self._game.at_start())

    def copy(self, *, stack: bool = True) -> Self:
        return self._of(self._game.copy() if stack else self._game.without_history())

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.variant, self.root().fen(), self.house_rules, self.move_stack

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        variant, fen, house_rules, moves = state
        self._game = _core.Game.from_fen(variant, fen, house_rules)
        for move in moves:
            self.push(move)

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other) if isinstance(other, Board) else NotImplemented

    def __repr__(self) -> str:
        rules = f", house_rules={self.house_rules!r}" if self.house_rules else ""
        return f"Board({self.variant!r}, {self.fen()!r}{rules})"

    def __str__(self) -> str:
        letters = [player.name[0].lower() for player in self.players]
        cells = dict.fromkeys(self.squares, ".")
        for at, piece in self.piece_map().items():
            cells[at] = ("d" if piece.grey else letters[piece.color]) + piece.symbol()
        rows = ([cells.get(rank * SIZE + file, "") for file in range(SIZE)] for rank in range(SIZE))
        return "\n".join(reversed([" ".join(f"{c:2}" for c in row).rstrip() for row in rows]))

    def _repr_svg_(self) -> str:
        return svg.board(self, lastmove=self.peek() if self.ply() > 0 else None)
