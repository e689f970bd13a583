"""Reading and decoding, which scenes and records share with score sheets."""

import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from polarity.formats.errors import FormatError
from polarity.formats.text import decode, decode_text, read_limited


def test_a_file_at_the_limit_is_read_whole(tmp_path):
    (tmp_path / "a").write_bytes(b"12345")
    assert read_limited(tmp_path / "a", 5, "scene") == b"12345"


def test_reading_stops_one_byte_past_the_limit():
    stream = io.BytesIO(bytes(3_000_000))
    with pytest.raises(FormatError, match="the scene is larger than the limit of 1 MB"):
        read_limited(stream, 1_000_000, "scene")
    assert stream.tell() == 1_000_001


@pytest.mark.parametrize(
    ("name", "message"),
    [("missing", "does not exist"), (".", "is a folder"), ("x" * 300, "cannot be read")],
    ids=["missing", "folder", "unreadable"],
)
def test_a_path_that_is_no_file_is_named(tmp_path, name, message):
    with pytest.raises(FormatError, match=f"the scene '.*{tmp_path.name}.*' {message}"):
        read_limited(tmp_path / name, 5, "scene")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("text", ["", '{"discs": []}', '{"name": "Chloé « cœur »"}'])
def test_text_is_decoded(text, encoding):
    assert decode_text(text.encode(encoding), "record") == text


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=20))
@example("«»±§¶ a\u200db charset=cp1252")
def test_utf_8_is_never_taken_for_anything_else(name):
    text = f'{{"name": "{name}"}}'
    assert decode(text.encode(), "record") == (text, True)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", bytes(64)])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(FormatError, match="the record is not text"):
        decode_text(data, "record")
