from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from hakam.backups import copy_database, live_database


class Command(BaseCommand):
    help = "Put back a copy that `backup` made."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard the database that is there")

    def handle(self, *args: Any, backup: Path, replace: bool, **options: Any) -> None:
        database = live_database()
        if backup.resolve() == database.resolve():
            raise CommandError(f"{backup} is the live database. Name a backup.")
        if database.exists() and not replace:
            raise CommandError(f"{database} exists. Add --replace to discard what it holds.")
        copy_database(backup, database)
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored {database}")
