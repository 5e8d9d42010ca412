import signal
import threading

import numpy as np
import pytest
from support import DATA, PROMOTION, random_board

import quatro
from quatro import Board, Error, Move, learning

each_variant = pytest.mark.parametrize("variant", quatro.VARIANTS)


def test_each_seat_sees_the_same_after_the_same_moves():
    board = Board()
    start = learning.planes(board)
    assert start.shape == (76, 14, 14)
    assert (start[11, 0, 0], start[16 + 11, 13, 0], start[12, 4, 0], start[13, 0, 4]) == (
        1,
        1,
        1,
        1,
    )
    assert (start[:64].sum(), start[64].sum(), start[65:].sum()) == (100, 192, 0)
    action = learning.move_to_action(board, Move.from_uci("a5a7"))
    assert action == 196 * 1 + 56
    for _ in range(4):
        assert np.array_equal(learning.planes(board)[:16], start[:16])
        board.push(learning.action_to_move(board, action))
    assert [str(move) for move in board.move_stack] == ["a5a7", "e14g14", "n10n8", "j1h1"]
    assert learning.planes(board)[65].sum() == 3


def test_the_last_planes_have_the_state():
    board = Board("4pc-teams")
    board.push_san("Nf3")
    assert learning.planes(board)[64:69].sum(axis=(1, 2)).tolist() == [160, 0, 8, 196, 196]


@each_variant
def test_actions_and_moves_match(variant):
    for board in Board(fen=PROMOTION), *(random_board(variant, plies) for plies in range(40, 44)):
        actions = np.flatnonzero(learning.legal_mask(board))
        assert len(actions) == len(board.legal_moves)
        for action in actions:
            assert learning.move_to_action(board, learning.action_to_move(board, action)) == action


@each_variant
def test_playouts_follow_their_seed(variant):
    board = random_board(variant, 3)
    games = learning.playouts(board, 8, seed=1)
    assert np.array_equal(games.plies, learning.playouts(board, 8, seed=1).plies)
    assert not np.array_equal(games.plies, learning.playouts(board, 8, seed=2).plies)
    sides = len({player.side for player in board.players})
    assert np.allclose(games.scores.sum(axis=1), 4 / sides)
    assert np.allclose(games.places.sum(axis=1), 10)
    assert learning.playouts(board, 2, max_plies=2).plies.tolist() == [2, 2]
    assert learning.playouts(board, 0).scores.shape == (0, 4)


def test_ctrl_c_stops_playouts():
    interrupt = [threading.main_thread().ident, signal.SIGINT]
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        threading.Timer(0.05, signal.pthread_kill, interrupt).start()
        learning.playouts(Board(), 10**9)


def test_a_finished_game_gives_its_result_from_each_movers_side():
    board = Board()
    for move in "a5a7", "resign", "n10n8", "resign", "resign":
        board.push_uci(move)
    game = learning.training_game(board)
    assert (game.turns.tolist(), game.actions.tolist()) == ([0, 2], [252, 252])
    assert game.results.tolist() == [[0, 0, 1, 0], [1, 0, 0, 0]]
    assert np.array_equal(game.planes[0], learning.planes(Board()))


@pytest.mark.parametrize("path", sorted(DATA.glob("tuning/*.games")), ids=lambda path: path.name)
def test_every_version_of_self_play_is_read(path):
    games = list(learning.read_training_games(path))
    assert games
    for game in games:
        assert len(game.planes) == len(game.actions) == len(game.expected) > 0
        assert np.allclose(game.expected.sum(axis=1), 1)
        assert np.allclose(game.results.sum(axis=1), 1, atol=0.002)
        assert (
            learning.action_to_move(game.board.root(), game.actions[0]) == game.board.move_stack[0]
        )


def test_bad_input_is_named(tmp_path):
    torn = tmp_path / "torn.games"
    torn.write_bytes((DATA / "tuning/version-4.games").read_bytes()[:-5])
    for call, cause in [
        (lambda: list(learning.read_training_games(torn)), "cut short"),
        (lambda: learning.training_game(Board()), "no result"),
        (lambda: learning.action_to_move(Board(), 0), "action 0 is not legal"),
        (lambda: learning.move_to_action(Board(), Move.resign()), "no action"),
        (lambda: learning.playouts(Board(), -1), "count is -1"),
    ]:
        with pytest.raises(Error, match=cause):
            call()
