import io
import pickle
import random

import pytest
from support import damaged, random_board

import quatro
from quatro import Error, pgn


@pytest.mark.parametrize("variant", quatro.VARIANTS)
def test_a_game_comes_back_whole(variant, tmp_path):
    board = random_board(variant, 99_999)
    game = pgn.Game.from_board(board)
    game.headers[board.players[1].name] = 'Zoë "Z"'
    game.headers["Event"] = "A test"
    game.set_comment(2, "Bold.")
    path = tmp_path / "game.pgn"
    path.write_text(str(game) * 2, encoding="utf-16")
    for read in *pgn.read_games(path), pickle.loads(pickle.dumps(game)):
        assert game.headers.items() <= read.headers.items()
        assert (read.headers["Result"], read.scores) == (board.result(), board.outcome().scores)
        assert (read.board(), read.final_board(), read.comment(2)) == (board.root(), board, "Bold.")


def test_pgn4_is_written_and_read():
    board = random_board("4pc-teams", 9)
    assert pgn.read_game(io.StringIO(pgn.Game(board).pgn4())).mainline_moves() == board.move_stack


def test_a_bad_game_spoils_no_other():
    good = str(pgn.Game(random_board("quatrochess", 3)))
    text = good + good.replace("1. ", "1. a5a9 ") + good
    with pytest.raises(Error, match=r"game 2.*a5a9"):
        pgn.read_games(io.StringIO(text))
    errors = []
    assert len(pgn.read_games(io.BytesIO(text.encode()), on_error=errors.append)) == 2
    assert len(errors) == 1

    handle = io.StringIO(text)
    assert pgn.read_game(handle)
    with pytest.raises(Error, match="game 2"):
        pgn.read_game(handle)
    assert pgn.read_game(handle)
    assert pgn.read_game(handle) is None


def test_bad_input_is_named():
    game = pgn.Game()
    with pytest.raises(Error, match="absent"):
        pgn.read_games("absent")
    with pytest.raises(Error, match="not plain"):
        pgn.read_games("a\0b")
    with pytest.raises(Error, match="Result"):
        game.headers["Result"] = "1-0"
    with pytest.raises(Error, match="ply is 1"):
        game.comment(1)


def test_damaged_records_are_read_or_refused():
    dice = random.Random(1)
    text = str(pgn.Game(random_board("quatrochess", 12)))
    errors = []
    games = [
        pgn.read_games(io.StringIO(damaged(text, dice)), on_error=errors.append) for _ in range(300)
    ]
    assert errors
    assert any(games)
