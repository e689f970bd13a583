"""Phones that reach the companion as on a home network."""

import pytest
from support.browser import PHONE
from support.browser_site import open_on
from support.companion import HomeServer, Phone


@pytest.fixture(scope="module")
def real_server():
    with HomeServer("--seed", 1986) as running:
        yield running


@pytest.fixture
def open_phone(browser, server):
    """Opens a phone of its own. Any error on its page fails the test."""
    errors, phones = [], []

    def open_one(url=None, language="en"):
        url, device = url or server.public_url, {"locale": language, **PHONE}
        look = {"kind": Phone, "language": language, "touch": True}
        phones.append(open_on(server, browser, url, errors, device, **look))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.close()
    assert errors == []


@pytest.fixture
def phone(open_phone):
    return open_phone()
