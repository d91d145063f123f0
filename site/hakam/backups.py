"""Copy a SQLite database while it is in use, and put a copy back."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from hakam.environment import sqlite_files

LOCK_SECONDS = 20
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This site's database is not SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def stamp() -> str:
    return f"{timezone.now():%Y%m%d-%H%M%S}"


def holds_anything(database: Path) -> bool:
    return any(file.exists() and file.stat().st_size for file in sqlite_files(database))


def back_up(database: Path, target: Path) -> None:
    """The target appears only when it is complete, so a failure leaves an earlier backup as it was."""
    _require_whole(database, name=database)
    with _draft(target.parent) as draft:
        _copy(database, draft)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")  # in WAL mode, reading it would need a writable folder
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Nothing changes unless the backup is whole. Returns where a damaged database was set aside."""
    connection.close()
    with _draft(database.parent) as draft:
        # SQLite reads our own copy, because it writes beside a file in WAL mode, as older backups are.
        shutil.copyfile(backup, draft)
        if (recent_writes := sqlite_files(backup)[1]).exists():
            shutil.copyfile(recent_writes, sqlite_files(draft)[1])
        _require_whole(draft, name=backup)
        aside = _set_aside(database) if holds_anything(database) and _is_damaged(database) else None
        if not database.exists():
            database.touch(mode=0o600)
        _copy(draft, database)
    return aside


@contextmanager
def _draft(beside: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=beside) as folder:
        draft = Path(folder, "draft.sqlite3")
        draft.touch(mode=0o600)
        yield draft


def _reading(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True, timeout=LOCK_SECONDS))


def _copy(source: Path, target: Path) -> None:
    """One consistent moment, in one transaction."""
    with _reading(source) as original, closing(sqlite3.connect(target, timeout=LOCK_SECONDS)) as copy:
        original.backup(copy)


def _is_damaged(database: Path) -> bool:
    """A database that is only locked, or that this user may not read, raises instead."""
    if not database.stat().st_size:  # SQLite would take it for a new one, and delete its log of recent writes
        return True
    try:
        with _reading(database) as opened:
            return bool(opened.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
    except UnicodeDecodeError:  # the error quotes the damaged schema
        return True
    except sqlite3.DatabaseError as error:
        # A header that names no known format gives only the generic code.
        if error.sqlite_errorcode & 0xFF in DAMAGE | {sqlite3.SQLITE_ERROR}:
            return True
        raise


def _require_whole(database: Path, name: Path) -> None:
    if not holds_anything(database):
        raise CommandError(f"{name} is empty.")
    if not _is_damaged(database):
        with _reading(database) as opened:
            if opened.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone():
                return
    raise CommandError(f"{name} is damaged, or is not a Hakam database.")


def _set_aside(database: Path) -> Path:
    """In a new folder and under the same names, so that it replaces nothing and a recovery tool finds its log."""
    folder = Path(tempfile.mkdtemp(prefix=f"damaged-{stamp()}-", dir=database.parent))
    for file in reversed(sqlite_files(database)):
        if file.exists():
            file.rename(folder / file.name)
    return folder
