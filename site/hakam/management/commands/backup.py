import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from hakam.backups import copy_database, live_database


class Command(BaseCommand):
    help = "Copy the SQLite database to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("target", nargs="?", type=Path, help="a file or a folder (default: DATA_DIR/backups)")

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        database = live_database()
        if target is None or target.is_dir():
            target = (target or settings.DATA_DIR / "backups") / f"hakam-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        if target.resolve() == database.resolve():
            raise CommandError(f"{target} is the live database. Name another file.")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            # The target appears only when it is complete, so a failure leaves an earlier backup as it was.
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder, target.name)
                draft.touch(mode=0o600)
                copy_database(database, draft)
                draft.replace(target)
        except OSError as error:
            raise CommandError(f"Cannot write {target}: {error.strerror}.") from error
        self.stdout.write(str(target))
