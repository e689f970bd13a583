"""Each way of installing, into a fresh environment away from the checkout."""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest
from support.project import ROOT
from support.server import Server

pytestmark = pytest.mark.full


def wheel(folder):
    """By way of the source distribution, which has the page but not its source."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def repository(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_install_serves_the_page_and_plays_a_game(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / Path(sys.executable).parent.name
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": ""}}
    install = [programs / "pip", "install", "--quiet", "--no-compile", source(tmp_path)]
    subprocess.run([*install, "--constraint", ROOT / ".ci/constraints.txt"], check=True, **outside)

    with Server(program=[programs / "polarity"], **outside) as server:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            assets = re.findall(r'"\.?(/assets/[^"]+)"', client.get("/").text)
            assert any(asset.endswith(".js") for asset in assets)
            assert {client.get(asset).status_code for asset in assets} == {200}
        script = [programs / "python", ROOT / "examples/play_over_http.py", server.url, "15"]
        assert json.loads(subprocess.check_output(script, timeout=300, **outside))["winners"]
