import io
import pickle

import quatro
from quatro import Board, Move, learning

FEN = (
    "R-0,0,0,1-0,0,0,0-0,0,0,0-3,0,7,1-0-{'resigned':(null,true,null,null)}-"
    "10,yK,3/14/14/bK,13/14/5,yD,8/14/10,rP,3/14/14/13,dgK/14/14/3,rK,10"
)


def test_a_board_has_points_zombies_and_grey_pieces():
    board = Board("4pc-ffa", FEN)
    assert [player.points for player in board.players] == [3, 0, 7, 1]
    assert [player.zombie for player in board.players] == [False, True, False, False]
    assert board.piece_at("f9").one_point
    assert board.piece_map()[quatro.parse_square("n4")].grey
    assert board.king(3) is None
    assert "dK" in str(board)
    assert quatro.svg.board(board).count("#9a9a9a") == 1


def test_a_promotion_is_to_a_one_point_queen():
    board = Board("4pc-ffa", FEN)
    move = Move.from_uci("k7k8d")
    assert move in board.legal_moves
    assert (move.promotion, board.san(move)) == ("queen", "k7-k8=D+")
    assert pickle.loads(pickle.dumps(move)) == move
    assert learning.action_to_move(board, learning.move_to_action(board, move)) == move
    plain = Move(move.from_square, move.to_square, quatro.QUEEN)
    assert board.is_legal(plain)
    board.push(plain)
    assert board.peek() == move


def test_the_planes_have_what_points_add():
    board = Board("4pc-ffa", FEN)
    board.push_san("d1e1")
    planes = learning.planes(board)
    assert planes[69:72].sum(axis=(1, 2)).tolist() == [1, 1, 1]
    assert planes[72:, 0, 0].tolist() == [0, 7, 1, 3]
    assert planes[:64].sum() == 5


def test_a_claimed_win_is_recorded_and_trains_without_the_zombie():
    board = Board("4pc-ffa", FEN.replace("3,0,7,1", "3,0,50,1"))
    board.push_san("d1e1")
    board.push_san("a11a10")
    assert board.can_claim_win()
    board.push(Move.resign())
    assert [player.points for player in board.players] == [43, 0, 50, 1]
    assert board.outcome().winners == [2]
    game = quatro.pgn.read_game(io.StringIO(quatro.pgn.Game(board).pgn4()))
    assert game.headers["Result"] == "1/3-0-1/2-1/6"
    assert learning.training_game(game).turns.tolist() == [0]
