"""What learners have made survives a backup and a move to PostgreSQL."""

import copy
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.stress.audit import NOT_PUZZLES, discrepancies, stored_rows
from tests.stress.learner import new_sheet, practised_learner
from tests.support.processes import Server, hakam
from tests.support.visitor import Visitor

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), HAKAM_RATE_LIMIT=0) as server:
        yield server


@pytest.fixture
def learner(site):
    return practised_learner(site)


def test_a_backup_made_during_writes_restores_all_that_came_before(site, learner, tmp_path):
    done = threading.Event()

    def keep_writing():
        while not done.is_set():
            new_sheet(Visitor(site))

    with ThreadPoolExecutor() as pool:
        writer = pool.submit(keep_writing)
        try:
            backup = hakam("backup", tmp_path, data_dir=site.data_dir).stdout.strip()
        finally:
            done.set()
    writer.result()
    hakam("restore", backup, data_dir=tmp_path / "new")
    assert discrepancies([learner], stored_rows(tmp_path / "new")) == []


def test_nothing_is_restored_over_a_database_unasked_or_from_a_damaged_file(site, tmp_path):
    backup, cut_short = tmp_path / "backup", tmp_path / "cut-short"
    hakam("backup", backup, data_dir=site.data_dir)
    cut_short.write_bytes(backup.read_bytes()[:10_000])
    sheet = new_sheet(Visitor(site))
    for arguments, reason in [([backup], "--replace"), ([cut_short, "--replace"], "cut-short")]:
        refused = hakam("restore", *arguments, data_dir=site.data_dir, check=False)
        assert (refused.returncode, reason in refused.stderr) == (1, True)
    assert Visitor(site).open(sheet).status == 200


def test_a_site_moves_to_postgresql_as_the_docs_say_and_carries_on(site, learner, postgres, tmp_path):
    moved = {"DATABASE_URL": postgres.url, "SECRET_KEY": (site.data_dir / "secret_key").read_text()}
    dump = tmp_path / "hakam.jsonl"
    hakam("dumpdata", "--output", dump, "--format", "jsonl", "--skip-checks", data_dir=site.data_dir)
    hakam("migrate", "--skip-checks", data_dir=tmp_path, **moved)
    hakam("loaddata", dump, "--skip-checks", data_dir=tmp_path, **moved)
    assert stored_rows(tmp_path, **moved) == stored_rows(site.data_dir)

    with Server(tmp_path, **moved) as server:
        learner.use(server)
        for activity in learner.activities:
            activity()
        newcomer = practised_learner(server, seed=1)
    assert discrepancies([learner, newcomer], stored_rows(tmp_path, **moved)) == []


def test_the_audit_notices_a_write_that_is_lost_or_doubled(site, learner):
    rows = stored_rows(site.data_dir)
    assert discrepancies([learner], rows) == []
    for model, spoil in [
        (
            "quiz.answer",
            lambda table: table.remove([row for row in table if not row["key"].startswith(NOT_PUZZLES)][-1]),
        ),
        ("quiz.sitting", lambda table: table[-1]["responses"].pop()),
        ("tutorials.practicegame", lambda table: table[-1].update(counter=table[-1]["counter"] + 1)),
        ("rules.sheet", lambda table: table[-1]["rounds"].append(table[-1]["rounds"][0])),
    ]:
        spoilt = copy.deepcopy(rows)
        spoil(spoilt[model])
        assert discrepancies([learner], spoilt), model
