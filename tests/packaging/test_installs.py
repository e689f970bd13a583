"""Each way of installing, into a fresh environment away from the checkout."""

import json
import re
import subprocess

import pytest
from support.installs import FreshEnvironment, build_wheel
from support.project import ROOT
from support.server import Server

pytestmark = pytest.mark.full


def repository(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [build_wheel, repository], ids=["wheel", "repository"])
def test_an_install_serves_the_page_and_plays_a_game(source, tmp_path):
    fresh = FreshEnvironment(tmp_path, with_pip=True)
    pinned = ["--constraint", ROOT / ".ci/constraints.txt"]
    fresh.run("pip", "install", "--quiet", "--no-compile", source(tmp_path), *pinned)
    if source is build_wheel:  # Every landing runs this one. The other compiles them from nothing.
        fresh.borrow_kernels()

    with Server(program=[fresh.programs / "polarity"], **fresh.outside) as server:
        with server.client() as client:
            assets = re.findall(r'"\.?(/assets/[^"]+)"', client.get("/").text)
            assert any(asset.endswith(".js") for asset in assets)
            assert {client.get(asset).status_code for asset in assets} == {200}
        script = [ROOT / "examples/play_over_http.py", server.url, "15"]
        played = fresh.run("python", *script, stdout=subprocess.PIPE, timeout=300)
        assert json.loads(played.stdout)["winners"]
