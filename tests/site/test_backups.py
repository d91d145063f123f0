"""The operator's worst day: a damaged database, and a backup on a disk that cannot be written."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from hakam import backups
from tests.support.processes import MANAGE, environment, hakam

pytestmark = pytest.mark.server


@pytest.fixture(scope="module", autouse=True)
def _files_are_public_unless_we_say_otherwise():
    usual = os.umask(0o022)
    yield
    os.umask(usual)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder that someone else made, as systemd does."""
    folder = tmp_path_factory.mktemp("site")
    folder.chmod(0o755)
    hakam("migrate", "--skip-checks", data_dir=folder)
    with closing(sqlite3.connect(folder / "hakam.sqlite3")) as database:
        database.executescript("CREATE TABLE note (text); INSERT INTO note VALUES ('kept')")
    return folder


@pytest.fixture(scope="module")
def backup(site, tmp_path_factory):
    return Path(hakam("backup", f"{tmp_path_factory.mktemp('disk')}/missing/", data_dir=site).stdout.strip())


@pytest.fixture
def _no_django_connection(monkeypatch):
    monkeypatch.setattr(backups.connection, "close", lambda: None)


def note_in(database):
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute("SELECT text FROM note").fetchone()[0]


def open_to_others(*files):
    return [file.name for file in files if file.is_file() and file.stat().st_mode & 0o077]


def test_a_missing_folder_is_made_and_each_backup_has_its_date(backup):
    assert backup.parent.name == "missing"
    assert re.fullmatch(r"hakam-\d{8}-\d{6}\.sqlite3", backup.name)
    assert list(backup.parent.iterdir()) == [backup]
    assert backup.read_bytes()[18:20] == b"\1\1"  # not in WAL mode, so any tool reads it from a read-only disk


def test_a_file_where_the_folder_should_be_is_left_alone(site, tmp_path):
    (tmp_path / "backups").write_text("last night's")
    refused = hakam("backup", f"{tmp_path}/backups/", data_dir=site, check=False)
    assert (refused.returncode, "is a file, not a folder" in refused.stderr) == (1, True)
    assert (tmp_path / "backups").read_text() == "last night's"


def test_the_command_restores_over_a_damaged_database_and_says_where_that_went(backup, tmp_path):
    (tmp_path / "hakam.sqlite3").write_bytes(b"ruined" * 1000)
    said = hakam("restore", backup, "--replace", data_dir=tmp_path).stdout
    [aside] = tmp_path.glob("damaged-*")
    assert str(aside) in said
    assert (aside / "hakam.sqlite3").read_bytes() == b"ruined" * 1000
    assert note_in(tmp_path / "hakam.sqlite3") == "kept"
    assert open_to_others(*tmp_path.iterdir(), *aside.iterdir()) == []


DAMAGE = {
    "header": lambda data: b"\0" * 100 + data[100:],
    "format": lambda data: data[:47] + b"\x09" + data[48:],
    "schema": lambda data: data.replace(b"CREATE TABLE note", b"CREATE \xff\xfeBLE note"),
    "cut short": lambda data: data[: len(data) // 2],
    "last page": lambda data: data[:-4096] + b"\xff" * 4096,
    "emptied": lambda data: b"",
}


@pytest.mark.usefixtures("_no_django_connection")
@pytest.mark.parametrize("damage", DAMAGE)
def test_every_damaged_database_is_kept_whole_with_its_log(backup, tmp_path, damage):
    database, ruined = tmp_path / "hakam.sqlite3", DAMAGE[damage](backup.read_bytes())
    places = set()
    for _twice in range(2):
        database.write_bytes(ruined)
        (tmp_path / "hakam.sqlite3-wal").write_bytes(b"recent writes")
        places.add(backups.restore(backup, database))
        assert note_in(database) == "kept"
    assert [(place / "hakam.sqlite3").read_bytes() for place in places] == [ruined, ruined]
    assert [(place / "hakam.sqlite3-wal").read_bytes() for place in places] == [b"recent writes"] * 2


@pytest.mark.usefixtures("_no_django_connection")
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_replaces_neither_a_database_nor_an_earlier_backup(backup, tmp_path, damage):
    good, bad = tmp_path / "good", tmp_path / "bad"
    shutil.copy(backup, good)
    bad.write_bytes(DAMAGE[damage](backup.read_bytes()))
    for copy in (backups.restore, backups.back_up):
        with pytest.raises(backups.CommandError, match=r"bad is (damaged|empty)"):
            copy(bad, good)
    assert good.read_bytes() == backup.read_bytes()


@pytest.mark.usefixtures("_no_django_connection")
def test_an_older_backup_in_wal_mode_is_restored_without_writing_beside_it(site, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    old = Path(shutil.copy(site / "hakam.sqlite3", disk))
    assert old.read_bytes()[18:20] == b"\2\2"
    disk.chmod(0o555)
    touched = disk.stat().st_mtime_ns  # which shows a write even by root, whom the mode does not stop
    assert backups.restore(old, tmp_path / "hakam.sqlite3") is None
    assert (note_in(tmp_path / "hakam.sqlite3"), disk.stat().st_mtime_ns) == ("kept", touched)


def test_our_files_are_private_in_a_folder_that_is_not(site, backup):
    with closing(sqlite3.connect(site / "hakam.sqlite3")) as database:
        database.execute("SELECT * FROM note")
        assert (site / "hakam.sqlite3-wal").exists()
        assert open_to_others(backup, *site.iterdir()) == []


def test_dumps_and_the_files_of_an_earlier_release_become_private(site, tmp_path):
    for file in ("hakam.sqlite3", "secret_key"):
        (site / file).chmod(0o644)
    hakam("dumpdata", "--skip-checks", "--output", tmp_path / "named.json", data_dir=site)
    with (tmp_path / "piped.json").open("w") as piped:
        subprocess.run([*MANAGE, "dumpdata", "--skip-checks"], env=environment(site), stdout=piped, check=True)
    assert [file.read_text()[0] for file in tmp_path.iterdir()] == ["[", "["]
    assert open_to_others(*tmp_path.iterdir(), *site.iterdir()) == []
