"""Saving everything on one phone, and restoring it on another."""

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.browser_companion import after_the_bets

NOTE_REQUESTS_TO_KEEP = """
window.timesAsked = 0;
StorageManager.prototype.persist = async () => ++window.timesAsked > 1;
"""


@pytest.mark.full
def test_a_game_and_its_secret_bets_move_to_another_phone(visit, tmp_path):
    old = visit(script=NOTE_REQUESTS_TO_KEEP)
    assert old.page.evaluate("timesAsked") == 0
    after_the_bets(old.companion)
    before = old.companion.start()
    assert old.page.evaluate("timesAsked") == 1
    old.go_home()
    old.open_backups()
    old.sees("site.keeping.not_granted")
    old.press("site.keeping.ask")
    old.sees("site.keeping.granted")
    with old.page.expect_download() as download:
        old.press("site.backup.save")
    backup, cut_short = tmp_path / download.value.suggested_filename, tmp_path / "cut.gz"
    download.value.save_as(backup)
    cut_short.write_bytes(backup.read_bytes()[:-20])

    new = visit("#/device", language="fr")
    picker = new.page.get_by_label(new.text("site.backup.restore"))
    picker.set_input_files(cut_short)
    new.sees("site.errors.bad_backup")
    for outcome in ("added", "unchanged"):
        picker.set_input_files(backup)
        new.sees(f"site.backup.{outcome}_one", count=1)
    assert serious_findings(new.page) == []
    new.press("site.backup.see_games", "link")
    new.activate(new.page.get_by_role("link", name="Philippe"))
    assert new.companion.in_step()["turn"] == before["turn"]
    new.companion.press("peek.open")
    new.press("bets.i_am", name="Isabelle")
    expect(new.page.get_by_role("dialog")).to_contain_text("6")
