import pathlib
import random
import subprocess
import sys

import quatro

ROOT = pathlib.Path(__file__).parents[2]
DATA = ROOT / "tests/data"

# Rc5-n5 checkmates Green.
KNOCKOUT = "rK,6,bK,6/14/14/14/14/9,rB,4/6,x,x,4,wR,1/6,x,x,6/14/2,wR,11/14/9,gPw,4/14/wK,12,gK w"
PROMOTION = "rK,12,bK/3,wPn,10/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,12,gK w"


def random_board(variant, plies, seed=1):
    dice = random.Random(seed)
    board = quatro.Board(variant)
    while board.ply() < plies and not board.is_game_over():
        board.push(dice.choice(board.legal_moves))
    return board


def damaged(text, dice):
    at, source = dice.randrange(len(text)), dice.randrange(len(text))
    odd = dice.choice(["", "", "", "\0", "é", "-", "9" * 30])
    return (
        text[:at] + text[source : source + dice.randrange(9)] + odd + text[at + dice.randrange(9) :]
    )


def run_python(program, stdin=b""):
    command = [sys.executable, "-c", "import quatro\n" + program]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=120, check=False)
