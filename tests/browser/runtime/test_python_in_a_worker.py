"""The site's Python and its WebAssembly kernels, against the native ones."""

from types import SimpleNamespace

import numpy as np
import pytest
import site_jobs
from placements import SET, placements, verdict
from support import site_probes
from support.scenes import flat, scatter, stacks
from support.site_runtime import Worker, write_bare_site
from support.static_host import StaticHost

from polarity.formats.text import decode_text
from polarity.physics.named_sets import NAMED_SETS

SPOILT = {
    "missing": lambda data: None,
    "cut short": lambda data: data[:-1000],
    "one bit changed": lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
    "a login page": lambda data: b"<!doctype html>Please log in to this network.",
}


@pytest.fixture(scope="module")
def loading(browser, site_folder, tmp_path_factory):
    """One worker for all the tests, which loads its physics only after every kind of failure."""
    write_bare_site(site_folder, folder := tmp_path_factory.mktemp("site"))
    with StaticHost(folder) as host, browser.new_context() as context:
        (page := context.new_page()).goto(host.url)
        seen = SimpleNamespace(worker=Worker(page).start(), reasons={})
        seen.at_first, seen.had_numpy = list(host.sent), seen.worker.call(site_probes.has_numpy)
        for name, spoil in SPOILT.items():
            host.spoilt = {"engine/kernels-*": spoil}
            seen.reasons[name] = seen.worker.try_to_load("physics")
        host.spoilt = {}
        seen.reasons["mended"] = seen.worker.try_to_load("physics")
        yield seen


@pytest.fixture
def worker(loading):
    return loading.worker


def test_the_rooms_start_before_numpy_is_even_fetched(loading):
    archives = {path.partition("-")[0] for path in loading.at_first if path.startswith("engine/")}
    assert archives == {"engine/interpreter", "engine/libraries", "engine/polarity"}
    assert not loading.had_numpy


def test_a_spoilt_download_is_refused_and_not_taken_from_the_cache_again(loading):
    damaged = dict.fromkeys(["cut short", "one bit changed", "a login page"], "damaged")
    assert loading.reasons == {"missing": "network", **damaged, "mended": None}


def test_every_module_of_ours_that_is_shipped_can_be_imported(worker):
    modules = worker.call(site_probes.import_all_our_modules)
    assert {"polarity.bots.players.steady", "polarity.physics.kernels.stepping"} < set(modules)
    assert [name for name in modules if name.startswith(("polarity.server", "polarity.cli"))] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_files_are_read_in_the_encodings_that_people_save(worker, encoding):
    text = '{"players": ["Zoé", "François", "Hélène"], "note": "une très belle soirée à côté"}'
    assert worker.call(decode_text, text.encode(encoding), "record") == text


def test_a_seed_gives_the_same_tremor_although_numpy_is_another_version(worker):
    seed = 2**62 + 1986
    assert worker.call(site_jobs.tremor, seed) == site_jobs.tremor(seed)


@pytest.mark.parametrize("disc_set", NAMED_SETS.values(), ids=NAMED_SETS)
def test_forces_and_torques_agree(worker, disc_set):
    towers = flat(0, 120, size=4), flat(45, 120, "black", size=2)
    boards = [stacks(*scatter(seed, discs=12), *towers, disc_set=disc_set) for seed in range(2)]
    theirs = np.array(worker.call(site_jobs.wrenches, disc_set, boards))
    ours = np.array(site_jobs.wrenches(disc_set, boards))
    # The field's table is in single precision, and its last digit may differ.
    assert np.all(
        np.linalg.norm(theirs - ours, axis=2) <= 1e-6 * np.linalg.norm(ours, axis=2) + 1e-12
    )


@pytest.mark.parametrize("how_many", [100, pytest.param(480, marks=pytest.mark.full)])
def test_the_played_disc_fares_the_same_in_99_placements_of_100(worker, how_many):
    cases = placements(how_many)
    boards = [each.stacks for each in cases]
    theirs, ours = (
        [verdict(case, board).played for case, board in zip(cases, rested, strict=True)]
        for rested in (worker.call(site_jobs.at_rest, SET, boards), site_jobs.at_rest(SET, boards))
    )
    assert len(set(ours)) > 1
    assert np.mean(np.array(theirs) == np.array(ours)) >= 0.99


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        ("poses.astype('f4')", "itemsize of 8"),
        ("poses.ravel()", "ndim of 2"),
        ("poses.T", "not C-contiguous"),
        ("poses.tolist()", "bytes-like"),
    ],
)
def test_a_kernel_refuses_an_array_that_it_would_misread(worker, spoil, words):
    assert words in worker.call(site_probes.refusal_of_kernel, spoil)
