"""Phones that reach the companion as on a home network."""

import pytest
from support.browser import PHONE, open_page
from support.companion import HomeServer, Phone


@pytest.fixture(scope="module")
def server():
    with HomeServer("--seed", 1986) as running:
        yield running


@pytest.fixture
def open_phone(browser, server):
    """Opens a phone of its own. Any error on its page fails the test."""
    errors, phones = [], []

    def open_one(url=None, language="en"):
        url = url or server.public_url
        page = open_page(browser, url, errors, locale=language, **PHONE)
        phones.append(Phone(page, server.url, language=language, touch=True))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.close()
    assert errors == []


@pytest.fixture
def phone(open_phone):
    return open_phone()
