import os
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from hakam.backups import back_up, live_database, stamp
from hakam.environment import sqlite_files


class Command(BaseCommand):
    help = "Copy the SQLite database to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("target", nargs="?", help="a file, or a folder/ (default: DATA_DIR/backups/)")

    def handle(self, *args: Any, target: str | Path | None, **options: Any) -> None:
        database, file = live_database(), Path(target or settings.DATA_DIR / "backups")
        try:
            if not target or str(target).endswith(("/", os.sep)) or file.is_dir():
                file /= f"hakam-{stamp()}.sqlite3"
            if file.resolve() in sqlite_files(database.resolve()):
                raise CommandError(f"{file} is the live database. Name another file.")
            if file.parent.is_file():
                raise CommandError(f"{file.parent} is a file, not a folder. Move it away: it may be an earlier backup.")
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            back_up(database, file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise CommandError(f"Cannot copy {database} to {file}: {error}.") from error
        self.stdout.write(str(file))
