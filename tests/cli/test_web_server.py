"""Stopping, and what differs on Windows, for which these tests stand in."""

import asyncio
import gc
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fastapi import FastAPI
from support.apps import running
from support.rooms import MISS, Table
from support.server import Server
from websockets.sync.client import connect

from polarity.cli.web_server import WebServer, keep_pauses_short

# The real command, but its physics never returns: a server that waits for it never stops.
ENDLESS_PHYSICS = """
import sys, threading
from polarity.cli import hosting, main
from polarity.physics.world import World

def forever(*_, **__):
    print("busy", flush=True)
    threading.Event().wait()

hosting.prepare_physics = {warm_up}
create_app = hosting.create_app

def with_a_switch(*arguments, **options):
    app = create_app(*arguments, **options)
    app.post("/jam")(lambda: setattr(World, "__init__", forever))
    return app

hosting.create_app = with_a_switch
main.main()
"""
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def program(warm_up):
    return sys.executable, "-c", ENDLESS_PHYSICS.format(warm_up=warm_up)


def interrupt_once_busy(process):
    assert "busy\n" in process.stdout
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (0, "")


def test_ctrl_c_does_not_wait_for_a_try_and_keeps_what_was_saved(tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    with (
        ThreadPoolExecutor() as player,
        Server("--db", url, program=program("lambda _: None"), **PIPES) as server,
        server.client() as client,
    ):
        table = Table(client).seat().start()
        before = table.view()
        with connect(f"ws://127.0.0.1:{server.port}{table.path}/socket", proxy=None) as socket:
            socket.send('{"type": "hello"}')
            client.post("/jam")
            unanswered = player.submit(table.send, before["turn"]["seat"], "play", **MISS)
            interrupt_once_busy(server.process)
        assert isinstance(unanswered.exception(), httpx.TransportError)
    assert not (tmp_path / "games.db-wal").exists()  # So the one file is a whole backup.
    with running(url) as client:
        assert table.on(client).view() == before


def test_ctrl_c_does_not_wait_for_the_first_compilation():
    command = [*program("forever"), "serve", "--no-open", "--port", "0", "--db", "sqlite://"]
    with subprocess.Popen(command, **PIPES) as process:
        try:
            interrupt_once_busy(process)
        finally:
            process.kill()


def test_windows_does_not_get_the_proactor_loop(monkeypatch):
    loops = []

    async def note_the_loop(sockets):
        loops.append(asyncio.get_running_loop())

    server = WebServer(FastAPI())
    with monkeypatch.context() as windows:
        windows.setattr(server, "serve", note_the_loop)
        windows.setattr(signal, "signal", lambda *_: None)
        windows.setattr(asyncio, "ProactorEventLoop", pytest.fail, raising=False)
        windows.setattr(sys, "platform", "win32")
        server.run()
    loops[0].close()
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_on_windows_the_switch_interval_is_not_rounded_down_to_nothing(monkeypatch):
    intervals = []
    with monkeypatch.context() as windows:
        windows.setattr(sys, "setswitchinterval", intervals.append)
        windows.setattr(gc, "freeze", lambda: None)
        windows.setattr(sys, "platform", "win32")
        keep_pauses_short()
    microseconds = int(1e6 * intervals[0])  # As CPython converts it.
    assert microseconds // 1000 == 1
