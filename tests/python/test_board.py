import ast
import contextlib
import copy
import pathlib
import pickle
import random
import subprocess
from xml.etree import ElementTree

import pytest
from support import KNOCKOUT, PROMOTION, damaged, random_board, run_python

import quatro
from quatro import Board, Error, Move

each_variant = pytest.mark.parametrize("variant", quatro.VARIANTS)


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        assert board.pop() == move
    return total


@each_variant
def test_it_agrees_with_the_program(variant):
    board = random_board(variant, 60)
    moves = " ".join(map(str, board.move_stack))
    script = (
        f"setoption name UCI_Variant value {variant}\nposition startpos moves {moves}\nfen\nperft 2"
    )
    lines = subprocess.check_output(["quatro"], input=script, text=True).splitlines()
    assert f"Nodes searched: {perft(board, 2)}" in lines
    assert f"fen {board.fen()}" in lines


@each_variant
def test_copies_are_whole_and_apart(variant):
    board = random_board(variant, 40)
    for other in (
        board.copy(),
        copy.copy(board),
        copy.deepcopy(board),
        pickle.loads(pickle.dumps(board)),
    ):
        assert (other, other.move_stack) == (board, board.move_stack)
        assert other.zobrist_hash() == board.zobrist_hash()
        assert other.pop() == board.peek()
        assert other != board
        assert other.zobrist_hash() != board.zobrist_hash()
    assert board.root() == Board(variant)
    assert board.copy(stack=False).move_stack == []
    assert eval(repr(board)).fen() == board.fen()


def test_moves_are_values():
    move = Move.from_uci("d13d14c")
    squares = quatro.square(3, 12), quatro.parse_square("d14")
    assert (move.from_square, move.to_square, move.promotion) == (*squares, quatro.CHANCELLOR)
    assert {move, Move(*squares, "chancellor"), pickle.loads(pickle.dumps(move))} == {move}
    assert move != "d13d14c"
    assert Board(fen=PROMOTION).san(move) == "d13-d14=C++"
    assert move not in Board(fen=PROMOTION, house_rules="promotion=QR").legal_moves


def test_it_tells_of_pieces_and_captures():
    board = Board(fen=KNOCKOUT)
    pawn = board.piece_at("j3")
    assert (pawn.piece_type, pawn.color, pawn.heading, pawn.symbol()) == (quatro.PAWN, 3, "w", "P")
    assert [quatro.square_name(at) for at in board.pieces(quatro.ROOK, 0)] == ["c5", "m8"]
    assert board.attackers(1, "n5") == [quatro.parse_square("j9")]
    assert (board.king(3), len(board.squares), board.is_attacked_by(0, "h8")) == (13, 192, False)
    assert str(board).splitlines()[-1] == "wK " + ".  " * 12 + "gK"

    board = Board(fen=PROMOTION.replace("6,x,x,6/14/14", "1,rPs,4,x,x,6/14/wPn,13"))
    board.push_uci("a5a7")
    assert board.captured_piece(Move.from_uci("b7a6")).color == 0
    assert not board.is_capture(Move.from_uci("b7b6"))


def test_a_game_ends_with_scores_and_places():
    board = Board(fen=KNOCKOUT)
    board.push_san("Rn5")
    assert board.eliminations == [quatro.Elimination(1, 3, "mate", 0, 0)]
    assert (board.outcome(), board.result(), board.players[3].alive) == (None, "*", False)
    for _ in range(2):
        board.push(Move.resign())
    outcome = board.outcome()
    assert (outcome.winner, outcome.scores, outcome.places) == (0, [1, 0, 0, 0], [1, 3, 2, 4])
    assert (outcome.termination, board.result()) == ("elimination", "1-0-0-0")

    board = Board("4pc-teams")
    board.push(Move.resign())
    assert board.outcome().winners == [1, 3]


@each_variant
def test_the_picture_has_every_piece(variant):
    board = random_board(variant, 5)
    picture = ElementTree.fromstring(board._repr_svg_())
    used = [use.get("href") for use in picture[-1].iterfind(".//{*}use")]
    assert sum(name.startswith("#piece") for name in used) == len(board.piece_map())
    assert {name[1:] for name in used} <= {element.get("id") for element in picture.iter()}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda board: Board("chess"), "quatrochess-teams"),
        (lambda board: Board("4pc-teams", house_rules="mate=on-turn"), "no house rules"),
        (lambda board: board.set_fen("14/14 w"), "rank"),
        (lambda board: board.push(Move.from_uci("a9a10")), "no piece on a9"),
        (lambda board: board.push(Move(0, 0)), "a1a1"),
        (lambda board: board.san(Move.from_uci("a5a9")), "a5a9"),
        (lambda board: board.piece_at(196), "196, not from 0 to 195"),
        (lambda board: board.piece_at("o1"), "'o1' is not a square"),
        (lambda board: board.attackers(4, 0), "color is 4"),
        (lambda board: Move.from_uci(""), "not a move"),
        (lambda board: Move.from_uci("a1n14q"), "no pawn promotes"),
        (lambda board: Move(0, 1, "king"), "cannot become a king"),
        (lambda board: Move.resign().to_square, "no squares"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, cause):
    board = Board()
    with pytest.raises(Error, match=cause):
        call(board)
    assert board == Board()


def test_other_mistakes_raise_the_usual_exceptions():
    with pytest.raises(IndexError):
        Board().pop()
    for wrong in None, "a5a7", 7:
        with pytest.raises(TypeError):
            Board().push(wrong)


def test_damaged_text_is_read_or_refused():
    dice = random.Random(1)
    read = 0
    for _ in range(3000):
        with contextlib.suppress(Error):
            board = Board(fen=damaged(PROMOTION, dice))
            read += 1
            board.push(Move.from_uci(damaged("d13d14c", dice)))
        with contextlib.suppress(Error):
            move = Move(dice.randrange(196), dice.randrange(196), dice.choice([None, "queen"]))
            assert Move.from_uci(move.uci()) == move
            Board().push(move)
    assert read > 0


def test_the_stub_has_the_modules_names():
    def public(names):
        return {name for name in names if not name.startswith("_")}

    def declared(body):
        return public(
            getattr(node, "name", None) or node.target.id
            for node in body
            if hasattr(node, "name") or hasattr(node, "target")
        )

    stub = ast.parse(pathlib.Path(quatro.__file__).with_name("_core.pyi").read_text())
    assert declared(stub.body) == public(vars(quatro._core))
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node.body) == public(vars(getattr(quatro._core, node.name)))


def test_only_learning_needs_numpy():
    assert run_python("import sys; print('numpy' in sys.modules)").stdout == b"False\n"
