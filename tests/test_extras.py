import shlex
import sys

from polarity.extras import install_hint


def command(monkeypatch, platform, executable):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "executable", executable)
        return install_hint("lab").partition(" run ")[2]


def test_a_unix_shell_reads_the_command_as_meant(monkeypatch):
    words = shlex.split(command(monkeypatch, "darwin", "/Zoé's games/bin/python"))
    assert [*words[:4], words[-1]] == ["/Zoé's games/bin/python", "-m", "pip", "install", ".[lab]"]


def test_windows_gets_its_own_path_and_no_single_quotes(monkeypatch):
    typed = command(monkeypatch, "win32", r"C:\My games\.venv\Scripts\python.exe")
    assert typed.startswith(r'C:\"My games"\.venv\Scripts\python.exe -m pip install ')
    assert typed.endswith(' ".[lab]"')
