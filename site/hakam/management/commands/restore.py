import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from hakam.backups import holds_anything, live_database, restore


class Command(BaseCommand):
    help = "Put back a copy that `backup` made."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard the database, or set it aside if damaged")

    def handle(self, *args: Any, backup: Path, replace: bool, **options: Any) -> None:
        database = live_database()
        if backup.resolve() == database.resolve():
            raise CommandError(f"{backup} is the live database. Name a backup.")
        if holds_anything(database) and not replace:
            raise CommandError(f"{database} exists. Add --replace to discard what it holds.")
        if not backup.is_file():
            raise CommandError(f"There is no file at {backup}.")
        try:
            aside = restore(backup, database)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore to {database}: {error}.") from error
        if aside:
            self.stdout.write(f"The database that was there is damaged. It is kept in {aside}")
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored {database}")
