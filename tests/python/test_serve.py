import io
import random
import subprocess
import sys

import pytest
from support import KNOCKOUT, damaged

import quatro
from quatro import Error, Limit


@pytest.fixture
def talk(monkeypatch):
    def talk(script, choose_move=lambda board: board.legal_moves[0]):
        output = io.TextIOWrapper(io.BytesIO())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
        monkeypatch.setattr(sys, "stdout", output)
        quatro.serve(choose_move, name="Test")
        return output.buffer.getvalue().decode().splitlines()

    return talk


@pytest.mark.parametrize("variant", quatro.VARIANTS)
def test_a_bot_is_compliant(variant):
    program = "from quatro import *; e = Engine(); serve(lambda b: e.play(b, Limit(nodes=9)))"
    command = ["quatro-match", "-variant", variant, "--compliance", sys.executable, "-c", program]
    *checks, verdict = subprocess.check_output(command, text=True).splitlines()
    assert [line for line in checks if not line.startswith("ok")] == []
    assert verdict.startswith("The engine passed")


def test_the_function_gets_a_board_of_its_own_and_its_limit(talk):
    seen = []

    def choose_move(board, limit):
        print("thinking")
        seen.append((board.ply(), board.house_rules, limit))
        board.push(move := board.legal_moves[0])
        return str(move)

    script = """\ufeffsetoption name HouseRules value mate=on-turn\r
        position startpos moves a5a7\r
        go wtime 9000 rtime 1500 rinc 100
        position startpos moves a5a7 e12g12
        go nodes 5
        setoption name UCI_Variant value 4pc-teams
        go"""
    assert [line.split()[0] for line in talk(script, choose_move)] == ["bestmove"] * 3
    assert seen == [
        (1, "mate=on-turn", Limit(clock=1.5, inc=0.1)),
        (2, "mate=on-turn", Limit(nodes=5)),
        (0, "", Limit(time=1)),
    ]


def test_an_infinite_search_keeps_its_move_until_stop(talk):
    lines = talk("go infinite\nisready\nstop\nisready\nquit\nisready", lambda board: "a7")
    assert lines == ["readyok", "bestmove a5a7", "readyok"]


def test_bad_commands_are_named_and_it_goes_on(talk):
    script = f"dance\n{'x' * (5 << 20)}\ngo nodes many\nposition startpos moves a5a9\ngo\nisready"
    causes = ["dance", "4 MiB", "many", "(none)", "a5a9", "no position", "(none)", "readyok"]
    for line, cause in zip(talk(script), causes, strict=True):
        assert cause in line


def test_a_wrong_answer_raises(talk):
    with pytest.raises(Error, match="a5a9"):
        talk("go nodes 1", lambda board: "a5a9")
    with pytest.raises(TypeError, match="returned None"):
        talk("go nodes 1", lambda board: None)


def test_damaged_commands_are_obeyed_or_refused(talk):
    dice = random.Random(1)
    commands = [
        "setoption name UCI_Variant value quatrochess-teams",
        "setoption name HouseRules value promotion=QR",
        f"position fen {KNOCKOUT} moves c5n5 resign",
        "position startpos moves a5a7",
        "go wtime 100 rtime 100 rinc 5 depth 3 ponder",
    ]
    lines = [damaged(dice.choice(commands), dice) for _ in range(3000)]
    answers = talk("\n".join(lines))
    searches = sum(line.split()[:1] == ["go"] for line in lines)
    assert sum(line.startswith("bestmove") for line in answers) == searches
    assert all(line.startswith(("bestmove", "info string error")) for line in answers)
