import mimetypes

import pytest
from support.apps import running

from polarity.server.page_files import PAGE


def test_the_page_keeps_its_types_whatever_the_windows_registry_says():
    assets = {path.suffix: path.name for path in (PAGE / "assets").iterdir()}
    for suffix in (*assets, ".html"):
        mimetypes.add_type("application/x-from-the-registry", suffix)
    with running() as client:
        paths = {suffix: f"/assets/{name}" for suffix, name in assets.items()} | {".html": "/"}
        types = {key: client.head(path).headers["Content-Type"] for key, path in paths.items()}
    assert types[".js"].startswith("text/javascript")
    assert types[".css"].startswith("text/css")
    assert [suffix for suffix, sent in types.items() if "registry" in sent] == []


@pytest.mark.parametrize("path", ["/", "/healthz"])
def test_an_uptime_monitor_may_ask_with_head(client, path):
    assert client.get(path).status_code == client.head(path).status_code == 200
