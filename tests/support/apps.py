"""The application in the test's own process."""

import socket as sockets
import threading
from contextlib import contextmanager

import uvicorn
from starlette.testclient import TestClient
from support.rooms import lean_beside_a_base

from polarity.server.app import create_app
from polarity.server.store.database import IN_MEMORY, open_database


@contextmanager
def running(url=IN_MEMORY, seed=1, **options):
    with open_database(url) as database:
        app = create_app(database, seed=seed, **options)
        with TestClient(app, base_url="http://localhost") as client:
            client.database = database
            yield client


@contextmanager
def listening(seed=1):
    """Its address, on a real port. That is much cheaper than a `Server` in a process."""
    with open_database(IN_MEMORY) as database, sockets.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(database, seed=seed), log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def socket_of(table, *tokens):
    """An open socket, and the view it was greeted with."""
    with table.client.websocket_connect(f"ws://localhost{table.path}/socket") as socket:
        socket.send_json({"type": "hello", "tokens": tokens})
        yield socket, socket.receive_json()["view"]


def until(socket, condition):
    while not condition(message := socket.receive_json()):
        pass
    return message


def next_of(socket, kind):
    return until(socket, lambda message: message["type"] == kind)


def begin(view, pivot=45):
    return {"type": "begin", "version": view["version"], **lean_beside_a_base(view, pivot)}


def on_the_mat(message):
    return message["type"] == "live" and message["feel"]["height"] < 0.5
