"""Copy a SQLite database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

LOCK_SECONDS = 20


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This site's database is not SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def copy_database(source: Path, target: Path) -> None:
    """Copy one consistent moment of `source` over `target`, in one transaction, once it is known to be whole."""
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original:
            ours = original.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'").fetchone()
            if not ours or original.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise CommandError(f"{source} is damaged, or is not a Hakam database.")
            with closing(sqlite3.connect(target, timeout=LOCK_SECONDS)) as copy:
                original.backup(copy)
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source}: {error}.") from error
