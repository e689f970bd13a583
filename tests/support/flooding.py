"""`python -m support.flooding ITEMS` floods every route, socket and file, under a memory cap.

It prints a line of JSON for each flood: its door and path, the refusal, and the errors built.
"""

import json
import resource
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError
from support.apps import running
from support.floods import floods_of
from support.rooms import Table

from polarity.formats import record, scene, set_file
from polarity.formats.errors import FormatError
from polarity.lab import folder, plan
from polarity.rooms import limits
from polarity.rooms.messages import Incoming

MEMORY_CAP = 500_000_000
INCOMING = TypeAdapter(Incoming)
counted = []  # The errors of the latest request, if it reached its model.


def doors(client, scratch):
    """Each as its name, its floods, its limit in bytes, and a function that sends through it."""
    table, document = Table(client), client.app.openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                url = path.format_map(defaultdict(int, code=table.code))
                send = partial(by_http, client, method, url)
                yield path, floods_of(body["schema"], document), limits.LARGEST_BODY, send
    socket_floods = floods_of(INCOMING.json_schema())
    yield "socket", socket_floods, limits.LARGEST_SOCKET_MESSAGE, partial(by_socket, table)
    for name, model, read in (
        ("record", record.Record, record.read_record),
        ("scene", scene._SceneFile, scene.read_scene),
        ("set", set_file._SetFile, set_file.read_set),
        ("playtest", plan.Plan, lambda path: folder.read_plan(path.parent)),
    ):
        limit = record.LARGEST_RECORD if name == "record" else scene.LARGEST_SCENE
        send = partial(by_file, read, scratch / folder.PLAN)
        yield name, floods_of(model.model_json_schema()), limit, send


def by_http(client, method, path, data):
    answer = client.request(
        method, path, content=data, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 422, (path, answer.text)
    return answer.json()["error"]["message"], counted.pop() if counted else 0


def by_socket(table, data):
    with table.client.websocket_connect(f"ws://localhost{table.path}/socket") as socket:
        socket.send_bytes(data)
        message = socket.receive_json()["error"]["message"]
    try:
        INCOMING.validate_json(data)
    except ValidationError as error:
        return message, error.error_count()
    raise AssertionError(data[:200])


def by_file(read, path, data):
    path.write_bytes(data)
    try:
        read(path)
    except FormatError as refusal:
        cause = refusal
        while cause and not isinstance(cause, ValidationError):
            cause = cause.__context__
        return str(refusal), cause.error_count() if cause else 0
    raise AssertionError(data[:200])


def counting(errors):
    def count(self):
        counted[:] = [len(errors(self))]
        return errors(self)

    return count


def largest(flood, items, limit):
    while len(data := flood.of(items)) > limit:
        items = int(0.98 * items * limit / len(data))
    return data


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    RequestValidationError.errors = counting(RequestValidationError.errors)
    with running() as client, tempfile.TemporaryDirectory() as scratch:
        for door, floods, limit, send in doors(client, Path(scratch)):
            for flood in floods:
                refusal, errors = send(largest(flood, min(int(sys.argv[1]), limit // 2), limit))
                found = {"door": door, "path": flood.path, "is_list": bool(flood.item)}
                print(json.dumps({**found, "refusal": refusal, "errors": errors}))
