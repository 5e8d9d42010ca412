"""A picture of a board."""

import functools
from importlib import resources
from typing import TYPE_CHECKING

from ._checks import whole
from ._core import Move, square_name
from .values import SIZE, Piece, square_file, square_rank

if TYPE_CHECKING:
    from .board import Board

_CELL = 100  # As the pieces are drawn.
_RIM = 50

# The body's and the details', as on the browser's board.
_COLOURS = {
    "White": ("#fdfbf4", "#26211d"),
    "Red": ("#e04a28", "#170502"),
    "Black": ("#34343d", "#e8e6e0"),
    "Green": ("#38c2a4", "#0b2c22"),
    "Blue": ("#2f6bd8", "#fff"),
    "Yellow": ("#ffd83d", "#332800"),
}
_GREY = ("#9a9a9a", "#3a3a3a")


def board(board: "Board", *, lastmove: Move | None = None, size: int = 520) -> str:
    """An SVG document, `size` pixels wide. An arrow on each pawn shows its heading."""
    size = whole("size", size, 1)
    width = SIZE * _CELL + 2 * _RIM
    names = [player.name for player in board.players]
    moved = (
        [lastmove.from_square, lastmove.to_square] if lastmove and lastmove != Move.resign() else []
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}"'
        f' viewBox="{-_RIM} {-_RIM} {width} {width}">',
        _piece_set(),
        f'<rect x="{-_RIM}" y="{-_RIM}" width="{width}" height="{width}" fill="#5d4a38"/>',
        *(_square(at, at in moved) for at in board.squares),
        '<g fill="#dccbb0" font-family="sans-serif" font-size="32" text-anchor="middle">',
        *(_labels(line) for line in range(SIZE)),
        '</g><g stroke="#1c1a17" stroke-width="3.2" stroke-linejoin="round">',
        *(_figure(at, piece, names[piece.color]) for at, piece in board.piece_map().items()),
        "</g></svg>",
    ]
    return "\n".join(parts)


@functools.cache
def _piece_set() -> str:
    text = resources.files("quatro").joinpath("pieces.svg").read_text(encoding="utf-8")
    return text[text.index("<defs>") : text.rindex("</svg>")]


def _place(square: int) -> str:
    x, y = square_file(square) * _CELL, (SIZE - 1 - square_rank(square)) * _CELL
    return f'transform="translate({x} {y})"'


def _square(square: int, is_marked: bool) -> str:
    shades = ["#bbbe4d", "#ccd56a"] if is_marked else ["#c6a882", "#f0e3ca"]
    fill = shades[(square_file(square) + square_rank(square)) % 2]
    return f'<rect {_place(square)} width="{_CELL}" height="{_CELL}" fill="{fill}"/>'


def _labels(line: int) -> str:
    middle, end = line * _CELL + _CELL // 2, SIZE * _CELL
    return (
        f'<text x="{middle}" y="{end + 35}">{square_name(line)[0]}</text>'
        f'<text x="-25" y="{end - middle + 11}">{line + 1}</text>'
    )


def _figure(square: int, piece: Piece, colour: str) -> str:
    body, detail = _GREY if piece.grey else _COLOURS[colour]
    shapes = f'<use href="#piece-{piece.symbol()}"/>'
    if piece.one_point:
        shapes += (
            '<text x="50" y="76" font-family="sans-serif" font-size="30" font-weight="bold"'
            f' text-anchor="middle" stroke="none" fill="{detail}">1</text>'
        )
    if piece.heading and not piece.grey:
        angle = 90 * "nesw".index(piece.heading)
        shapes += f'<use href="#heading" transform="rotate({angle} 50 50)"/>'
    return f'<g {_place(square)} fill="{body}" color="{detail}">{shapes}</g>'
