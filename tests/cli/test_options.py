import pytest

from polarity.cli.options import disc_set_in
from polarity.formats.errors import FormatError
from polarity.formats.set_file import write_set
from polarity.physics.named_sets import CLASSIC, THIN


def test_a_set_is_chosen_by_name_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Thin").mkdir()  # such as a playtest's folder
    assert disc_set_in("Thin") == THIN
    (tmp_path / "Thin").rmdir()
    (tmp_path / "thin").write_bytes(write_set(CLASSIC))
    assert disc_set_in("thin") == CLASSIC
    with pytest.raises(FormatError, match="'thick' does not exist: give a file, or classic or"):
        disc_set_in("thick")
