"""A computer and a phone on a made-up network. Run it under `unshare --map-root-user --net`."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil
from support.server import PLAIN_HTTP, Server

from polarity.cli.addresses import listen, network_addresses, urls_of

JOIN = """
import sys, urllib.request as web
headers = {"Content-Type": "application/json", "Origin": sys.argv[1]}
request = web.Request(sys.argv[1] + sys.argv[2], b'{"name": "Ana"}', headers)
print(web.build_opener(web.ProxyHandler({})).open(request, timeout=60).read().decode())
"""


def ip(*commands, inside=()):
    subprocess.run([*inside, "ip", "-batch", "-"], input="\n".join(commands).encode(), check=True)


def connect(phone, on_the_phone):
    ip(
        "link set lo up",
        "link add virtualbox type veth peer name guest",
        "link add unplugged type veth peer name nothing",
        f"link add wifi type veth peer name phone netns {phone.pid}",
        "address add 192.168.56.1/24 dev virtualbox",
        "address add 192.168.0.9/24 dev unplugged",
        "address add 10.1.2.3/24 dev wifi",
        *(f"link set {name} up" for name in ("virtualbox", "guest", "wifi")),
    )
    ip("address add 10.1.2.1/24 dev phone", "link set phone up", inside=on_the_phone)
    # The kernel marks a link as running a moment after both its ends are up.
    while not all(psutil.net_if_stats()[name].isup for name in ("virtualbox", "wifi")):
        time.sleep(0.05)


def ipv4_packets_sent():
    names, counts = (line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2])
    return int(counts[names.index("OutRequests")])


def look(on_the_phone):
    seen = {"without_a_route": network_addresses(socket.AF_INET)}
    ip("route add default via 10.1.2.1")
    seen["with_a_route"] = network_addresses(socket.AF_INET)
    seen["packets_sent"] = ipv4_packets_sent()
    with (
        Server("--lan", stdout=subprocess.DEVNULL) as server,
        httpx.Client(base_url=server.url, **PLAIN_HTTP) as client,
    ):
        address = seen["advertised"] = client.get("/api/server").json()["address"]
        code = client.post("/api/rooms", json={"players": 3}).json()["code"]
        join = [*on_the_phone, sys.executable, "-c", JOIN, address, f"/api/rooms/{code}/seats"]
        seen["joined"] = json.loads(subprocess.check_output(join))
    if Path("/proc/net/if_inet6").exists():
        ip("address add fd01::3/64 dev wifi nodad")
        with listen("::", [8452]) as listener:
            seen["ipv6"] = urls_of(listener, "::")
            for address in ("::1", "fd01::3"):
                socket.create_connection((address, 8452), timeout=60).close()
    return seen


if __name__ == "__main__":
    assert not any(each.isup for each in psutil.net_if_stats().values()), "a real network"
    # `cat` keeps the phone's network alive, and its echo shows that the network is there.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(["unshare", "--net", "cat"], **pipes) as phone:
        phone.stdin.write(b"\n")
        phone.stdout.readline()
        on_the_phone = ("nsenter", f"--net=/proc/{phone.pid}/ns/net")
        connect(phone, on_the_phone)
        print(json.dumps(look(on_the_phone)))
