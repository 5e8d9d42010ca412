import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import DATA, KNOCKOUT, random_board, run_python

import quatro
from quatro import Board, Engine, Error, Limit, Move

ENDLESS = Limit(nodes=10**30)


@pytest.fixture
def engine():
    with Engine({"Hash": 1}) as engine:
        yield engine


@pytest.mark.parametrize("variant", quatro.VARIANTS)
def test_it_plays_and_repeats_itself(engine, variant):
    board = random_board(variant, 10)
    result = engine.play(board, Limit(nodes=500))
    assert result.move == result.info["pv"][0]
    assert result.move in board.legal_moves
    assert sum(result.info["shares"]) == pytest.approx(1)
    engine.clear()
    assert engine.play(board, Limit(nodes=500)).info["pv"] == result.info["pv"]
    for limit in Limit(time=0.001), Limit(clock=0.02, inc=0.001), Limit(depth=1):
        only = board.legal_moves[-1]
        assert engine.play(board, limit, root_moves=[only]).move == only


def test_it_analyses_several_lines_and_proves(engine):
    lines = engine.analyse(Board(), Limit(nodes=500), multipv=3)
    assert [info["multipv"] for info in lines] == [1, 2, 3]
    assert len({info["pv"][0] for info in lines}) == 3
    info = engine.analyse(Board(fen=KNOCKOUT), Limit(knockout=1))
    assert (info["knockout_proof"], info["knockout"], str(info["pv"][0])) == ("found", 1, "c5n5")
    assert engine.analyse(Board(), Limit(mate=1))["mate_proof"] == "none"
    assert engine.analyse(Board(), Limit(mate=9, nodes=100))["mate_proof"] == "unknown"

    duel = Board(fen=KNOCKOUT.replace("rK,6,bK,6", "14").replace("9,rB,4", "14"))
    score = engine.analyse(duel, Limit(mate=1))["score"]
    assert (score.mate(), score.score(), score.relative.score(mate_score=100)) == (1, None, 99)


def test_options_and_weights_take_effect(engine):
    def score():
        return engine.analyse(random_board("quatrochess", 30), Limit(nodes=200))["shares"]

    built_in = score()
    engine.configure({"evalfile": DATA / "weights/version-1.txt"})
    assert score() != built_in
    engine.configure({"EvalFile": ""})
    assert score() == built_in


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda engine: engine.configure({"Colour": 1}), "no option 'Colour'"),
        (lambda engine: engine.configure({"Skill Level": 21}), "21, not from 0 to 20"),
        (lambda engine: engine.configure({"Threads": 2**70}), "Threads is"),
        (lambda engine: engine.configure({"Algorithm": "guess"}), "no algorithm 'guess'"),
        (lambda engine: engine.configure({"EvalFile": "absent.txt"}), "absent.txt"),
        (lambda engine: engine.play(Board(), Limit()), "no limit"),
        (lambda engine: engine.play(Board(), Limit(time=float("nan"))), "time is nan"),
        (lambda engine: engine.analyse(Board(), ENDLESS, multipv=999), "multipv is 999"),
        (lambda engine: engine.play(Board(), ENDLESS, root_moves=[Move(0, 1)]), "a1b1"),
        (lambda engine: engine.play(random_board("4pc-teams", 9999, 2), ENDLESS), "no legal move"),
        (lambda engine: engine.review(Board(), Limit(mate=1)), "a review takes no"),
    ],
)
def test_a_refusal_names_its_cause_and_the_engine_goes_on(engine, call, cause):
    with pytest.raises(Error, match=cause):
        call(engine)
    assert engine.play(Board(), Limit(nodes=1)).move in Board().legal_moves


def test_python_runs_beside_an_analysis_which_the_next_call_stops(engine):
    board = Board()
    analysis = engine.analysis(board)
    first = next(iter(analysis))
    board.push(first["pv"][0])
    assert engine.play(board, Limit(nodes=50)).move in board.legal_moves
    assert analysis.wait().move in Board().legal_moves


def test_threads_may_share_an_engine(engine):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: engine.play(Board(), Limit(nodes=100)), range(12)))
    assert {result.move for result in results} <= set(Board().legal_moves)


@pytest.mark.parametrize("call", [Engine.play, Engine.analyse, Engine.review])
def test_ctrl_c_stops_it(engine, call):
    interrupt = [threading.main_thread().ident, signal.SIGINT]
    timer = threading.Timer(0.05, signal.pthread_kill, interrupt)
    board = Board()
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        timer.start()
        call(engine, board, ENDLESS)
    assert engine.play(board, Limit(nodes=1)).move in board.legal_moves


def test_a_program_may_end_during_an_analysis():
    run = run_python("next(iter(quatro.Engine({'Threads': 2}).analysis(quatro.Board())))")
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_review_finds_a_blunder(engine):
    fen = "rK,1,rR,11/14/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/4,wQ,9/14/wK,13 w"
    board = Board(fen=fen)
    board.push_san("Qc3")
    seen = []
    review = engine.review(board, Limit(depth=4), on_position=seen.append)
    assert seen == review.positions
    played = seen[0].played
    assert (played.move, played.verdict, seen[1].played) == (board.peek(), "blunder", None)
    assert (str(played.refutation[0]), "queen" in played.why) == ("c14c3", True)
    assert review.summaries[0].blunders == 1
    assert review.game.mainline_moves() == board.move_stack
    assert review.game.comment(1)
