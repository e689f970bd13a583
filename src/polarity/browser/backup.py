"""Saving all of a browser's games to one file, and merging such a file back in."""

import hashlib
import zlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from typing import Any, Literal

from polarity.browser.backup_file import Head, StoredGame, packed, read_backup
from polarity.browser.store import BrowserStorageError, BrowserStore, Change, read_room, write_room
from polarity.formats.errors import FormatError
from polarity.formats.json_file import parse_json
from polarity.formats.record import MOST_ENTRIES
from polarity.game.model.log import GameState, Setup
from polarity.game.model.values import Shown
from polarity.rooms.answers import Download
from polarity.rooms.registry import Rooms
from polarity.rooms.saved_log import BATCH, after_batch
from polarity.rooms.store import SavedRoom
from polarity.rooms.tokens import CODE_LENGTH, CODE_LETTERS, clean_code
from polarity.rooms.workers import Urgency
from polarity.routes.declaring import File, Router
from polarity.rules.errors import BadValueError, RuleError

Merged = Literal["added", "updated", "unchanged"]

_AS_GZIP = 31  # zlib's `wbits`

router = Router("/api/backup")


class Restored(Shown):
    added: int
    updated: int
    """Games that had gone further in the file."""
    unchanged: int
    damaged: tuple[str, ...]
    """The codes of the file's games that do not open, and were left out."""
    copies: dict[str, str]
    """A game that was played differently here is kept twice. The file's gets this other code."""
    page: Any


@router.post("", needs_physics="never")
async def save_everything(page: File, rooms: Rooms) -> Download:
    """`page` is any JSON, which restoring gives back."""
    store, run = _store_of(rooms), rooms.services.workers.run
    texts = await store.texts()
    remembered = parse_json(page, "page's storage")
    head = Head(format="polarity-backup", version=1, games=len(texts), page=remembered)

    async def chunks() -> AsyncIterator[bytes]:
        packer = zlib.compressobj(wbits=_AS_GZIP)
        yield packer.compress(packed(head))
        for code, text in texts.items():
            log = tuple(await store.entries(code, 0, MOST_ENTRIES))
            line = packed(StoredGame(code=code, room=text, log=log))
            yield await run(Urgency.EXTRA, partial(packer.compress, line))
        yield packer.flush()

    return Download(chunks(), "application/gzip", f"polarity-backup-{date.today()}.jsonl.gz")


@router.put("", needs_physics="never")
async def restore(file: File, rooms: Rooms) -> Restored:
    """Nothing is deleted or shortened, so restoring a file twice does no harm."""
    run = partial(rooms.services.workers.run, Urgency.EXTRA)
    try:
        _, games = read_backup(file)
        while await run(partial(next, games, None)):  # Nothing changes unless all of it reads.
            pass
    except FormatError as error:
        raise BadValueError("bad_backup", str(error)) from None
    head, games = read_backup(file)
    counts = {"added": 0, "updated": 0, "unchanged": 0}
    damaged, copies = [], {}
    for game in games:
        if placed := await _bring_in(rooms, game):
            code, merged = placed
            counts[merged] += 1
            if code != game.code:
                copies[game.code] = code
        else:
            damaged.append(game.code)
    return Restored(**counts, damaged=tuple(damaged), copies=copies, page=head.page)


async def _bring_in(rooms: Rooms, game: StoredGame) -> tuple[str, Merged] | None:
    """Under the first of its codes that is free, or holds the same game. None if it is damaged."""
    theirs, store = _readable(game.room), _store_of(rooms)
    if theirs is None or clean_code(game.code) != game.code or theirs.length > len(game.log):
        return None
    log = game.log[: theirs.length]  # A move may have been saved while the file was written.
    for attempt in count():
        code = _code_of_copy(game.code, attempt) if attempt else game.code
        text = await store.text_of(code)
        ours = replace(theirs, length=0) if text is None else _readable(text)
        if ours is None or ours.setup != theirs.setup:
            continue
        shared = min(ours.length, theirs.length)
        if tuple(await store.entries(code, 0, shared)) == log[:shared]:
            break
    assert ours is not None
    new = dict(enumerate(log[shared:], shared))
    if (new or text is None) and not await _opens(rooms, theirs, log):
        return None
    merged = replace(
        ours,
        length=max(ours.length, theirs.length),
        members={**theirs.members, **ours.members},
        rematch=ours.rematch or theirs.rematch,
    )
    if text is None or merged != ours:
        await store.write(Change(code, text, write_room(merged), new))
        await rooms.open.catch_up(code, keep=True)
    return code, "added" if text is None else "updated" if new else "unchanged"


def _readable(text: str) -> SavedRoom | None:
    try:
        return read_room(text)
    except (RuleError, BrowserStorageError):
        return None


async def _opens(rooms: Rooms, room: SavedRoom, log: Sequence[str]) -> bool:
    try:
        game = GameState.new(Setup.model_validate_json(room.setup))
        for start in range(0, len(log), BATCH):
            job = partial(after_batch, game, log[start : start + BATCH])
            game = await rooms.services.workers.run(Urgency.EXTRA, job)
    except ValueError:  # Both the rules' errors and Pydantic's.
        return False
    return True


def _code_of_copy(code: str, attempt: int) -> str:
    """Always the same, so that a second restore finds the copy that the first made."""
    digest = hashlib.sha256(f"{code} {attempt}".encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])


def _store_of(rooms: Rooms) -> BrowserStore:
    store = rooms.services.store
    assert isinstance(store, BrowserStore)
    return store
