"""Finding a user's bot, and telling its author what it did wrong."""

import random
import sys
from pathlib import Path

import pytest
from support.own_bots import own_folder, save, save_bot  # noqa: F401

import polarity
from polarity.bots.blame import authors_place
from polarity.bots.match import play_match
from polarity.bots.roster import make_bot
from polarity.game.model.log import Setup
from polarity.rules.errors import RuleError


def complaint(name="mine:Mine"):
    with pytest.raises(RuleError) as refused:
        play_match(Setup(players=3, seed=1), [name] * 3)
    assert "\n" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    ("body", "named", "line"),
    [
        ("1 / 0", "in seat 0 raised ZeroDivisionError: division by zero", 5),
        ("pass\nrandom.choice([])", "raised IndexError", 6),
        ("import numpy\nnumpy.stack([])", "raised ValueError", 6),
        ("polarity.PlaceBet(colour='red', number=4)", "raised ValidationError", 5),
        ("def helper():\n    re.compile('(')\nhelper()", "raised ", 6),
        ("eval('1 / 0')", "raised ZeroDivisionError", 5),
        ("self.act(view, seat, random)", "raised RecursionError", 5),
        ("sys.exit(0)", "raised SystemExit: 0", 5),
        ("raise GeneratorExit", "raised GeneratorExit", 5),
        ("pass", "returned None, which is not a move", 4),
        ("return 'e4'", "returned 'e4', which is not a move", 4),
        ("return polarity.Pass", "call it, as in Pass(…)", 4),
        ("self.action = polarity.Pass()\nreturn self", "return its `action`", 4),
        ("return polarity.Approve()", "chose approve, and was refused", 4),
        ("return polarity.PlaceBet(colour='white', number=9)", "4, 5 or 6", 4),
        ("pass\nif True return", "cannot be loaded: SyntaxError", 6),
    ],
)
def test_a_fault_is_blamed_on_the_authors_line(body, named, line):
    save_bot(body)
    message = complaint()
    assert named in message
    assert message.endswith(f"({Path('mine.py').resolve()}, line {line})")


@pytest.mark.parametrize(
    ("source", "name", "named"),
    [
        ("class Mine: pass", "mine:Mine", "has no method act"),
        ("class Mine:\n def act(self): ...", "mine:Mine", "but 4 were given (*mine.py, line 2)"),
        ("class Mine:\n def act(self): ...", "mine:mine", "no attribute 'mine'; try Mine"),
        ("\nimport absent", "mine.py:Mine", "No module named 'absent' (*mine.py, line 2)"),
        ("import json\njson.loads('')", "mine:Mine", "JSONDecodeError*mine.py, line 2)"),
        ("raise SystemExit(3)", "mine:Mine", "SystemExit: 3 (*mine.py, line 1)"),
        ("", "yours:Bot", "No module named 'yours'"),
        ("", "yours.py:Bot", "there is no file*yours.py"),
        ("", "mine:", "module:Class"),
        ("", "mine.py", "file.py:Class"),
    ],
)
def test_a_bot_that_cannot_be_used_gets_one_clear_message(source, name, named):
    save("mine.py", source)
    message = complaint(name)
    assert all(part in message for part in named.split("*")), message


@pytest.mark.parametrize(
    ("file", "name"),
    [
        *((f"{module}.py", module) for module in ("test", "random", "code", "sys", "numpy")),
        ("polarity.py", "polarity"),
        ("test/mine.py", "test.mine"),
        ("random/__init__.py", "random"),
        ("random.py", "random.py"),
        ("my bots/é-1.py", "my bots/é-1.py"),
    ],
)
def test_the_authors_file_is_loaded_whatever_it_is_called(file, name):
    save(file, "import random, polarity\nclass Mine:\n    act = lambda _: (random, polarity)\n")
    assert polarity.bot(f"{name}:Mine").act() == (random, polarity)
    assert sys.modules["random"] is random


def test_a_module_that_nothing_hides_is_the_one_that_a_program_imports():
    save_bot("pass")
    assert type(polarity.bot("mine:Mine")) is sys.modules["mine"].Mine


def test_a_bot_that_was_installed_is_blamed_rather_than_the_library_it_calls():
    files = [f"site-packages/{name}.py" for name in ("bot/act", "bot/aim", "library/sums")]
    for file in files:
        save(file, "")
    assert authors_place([(file, 1) for file in files]) == (files[1], 1)


def test_a_room_or_a_record_can_never_name_code_to_run():
    save_bot("pass")
    with pytest.raises(RuleError, match="no bot"):
        make_bot("mine:Mine")
    assert "mine" not in sys.modules
