import asyncio
import json
import shutil
import socket
import subprocess
import sys

import pytest
import typer
from support.apps import running
from support.project import ROOT

from polarity.cli.addresses import listen, origin_of
from polarity.server.host_names import HostNames

OWN_NETWORK = ("unshare", "--map-root-user", "--net")


def test_connections_send_small_answers_without_delay():
    async def option_of_a_connection(listener):
        accepted = asyncio.Queue()
        async with await asyncio.start_server(lambda _, end: accepted.put(end), sock=listener):
            with socket.create_connection(listener.getsockname()):
                end = await accepted.get()
                option = end.get_extra_info("socket").getsockopt(
                    socket.IPPROTO_TCP, socket.TCP_NODELAY
                )
                end.close()
                return option

    assert asyncio.run(option_of_a_connection(listen("127.0.0.1", [0])))


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Games.example:443/", "https://games.example"),
        ("http://games.example:80", "http://games.example"),
        ("http://games.example:443", "http://games.example:443"),
        ("https://games.example:8443", "https://games.example:8443"),
        ("https://[fd00::443]:443", "https://[fd00::443]"),
    ],
)
def test_the_page_works_behind_a_proxy_that_rewrites_the_host(typed, origin):
    with running(host_names=HostNames(origin_of(typed))) as client:
        answer = client.post("/api/rooms", json={"players": 3}, headers={"Origin": origin})
        other = client.get("/api/server", headers={"Origin": "https://games.example:1"})
    assert (answer.status_code, other.status_code) == (201, 403)
    assert f" ws{origin.removeprefix('http')};" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "typed", ["games.example", "https://games.example/play", "https://a:b", "https://a:70000"]
)
def test_a_bad_public_url_is_refused(typed):
    with pytest.raises(typer.BadParameter, match="--public-url is like"):
        origin_of(typed)


@pytest.fixture(scope="module")
def home_network():
    """What `support.home_network` saw, on a network that is joined to no other."""
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("needs Linux's unshare and ip")
    if subprocess.run([*OWN_NETWORK, "true"]).returncode:
        pytest.skip("network namespaces are not allowed here")
    command = [*OWN_NETWORK, sys.executable, "-m", "support.home_network"]
    return json.loads(subprocess.check_output(command, cwd=ROOT / "tests", timeout=300))


def test_the_default_route_comes_first_and_an_adapter_that_is_down_not_at_all(home_network):
    assert home_network["with_a_route"] == ["10.1.2.3", "192.168.56.1"]
    assert home_network["without_a_route"] == ["192.168.56.1", "10.1.2.3"]


def test_finding_the_address_sends_nothing(home_network):
    assert home_network["packets_sent"] == 0


def test_another_device_joins_at_the_address_in_the_qr_code(home_network):
    assert home_network["advertised"].startswith("http://10.1.2.3:")
    assert home_network["joined"]["seat"] == 0


def test_listening_on_ipv6_advertises_only_what_it_serves(home_network):
    if "ipv6" not in home_network:
        pytest.skip("this kernel has no IPv6")
    assert home_network["ipv6"] == ["http://[::1]:8452", ["http://[fd01::3]:8452"]]
