"""The command that installs one of the optional extras, for this interpreter and platform."""

import shlex
import sys
from pathlib import Path, PureWindowsPath


def install_hint(extra: str) -> str:
    """The end of a message, as in f"this needs the lab extra: {install_hint('lab')}"."""
    from_sources = (Path(__file__).parents[2] / "pyproject.toml").exists()
    command = pip_install(f".[{extra}]", editable=from_sources)
    return f"in the project's folder, run {command}"


def pip_install(requirement: str, editable: bool = False) -> str:
    # Double quotes are the only ones that sh, cmd and PowerShell all read alike.
    return f'{_python()} -m pip install {"-e " * editable}"{requirement}"'


def _python() -> str:
    if sys.platform != "win32":
        return shlex.quote(sys.executable)
    # PowerShell takes a line that begins with a quote for a string, so only folders are quoted.
    path = PureWindowsPath(sys.executable)
    names = (f'"{name}"' if set(name) & set(" &'(),;") else name for name in path.parts[1:])
    return path.anchor + "\\".join(names)
