"""Runs the code of docs/python.md."""

import os
import pathlib
import re
import subprocess
import sys

from support import ROOT

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
BOT, *EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_first_bot_gets_a_rating(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    [commands] = re.findall(r"```sh\n(scripts/run match.*?)\n```", PAGE, re.DOTALL)
    script = commands.replace("scripts/run match", "quatro-match") + " -maxmoves 2 -rounds 1"
    path = f"{pathlib.Path(sys.executable).parent}:{os.environ['PATH']}"
    output = subprocess.check_output(
        ["sh", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path}, text=True
    )
    assert "The engine passed" in output
    rating = r"[-+][\d.]+ \+/- [\d.]+"
    assert re.search(rf"^bot +12 +[\d.]+ +{rating} +0 +[\d.]+ +{rating}$", output, re.MULTILINE)


def test_the_examples_run(tmp_path):
    command = [sys.executable, "-c", "\n".join(EXAMPLES)]
    assert '[White "My bot"]' in subprocess.check_output(command, cwd=tmp_path, text=True)
