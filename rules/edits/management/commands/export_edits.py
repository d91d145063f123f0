from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError

import rules
from rules.content import ContentError
from rules.content.library import content_folder
from rules.edits.export import export
from rules.edits.overlay import all_published
from rules.parts import INSTALLED_GAMES

OWN_ROOT = Path(rules.__file__).resolve().parent.parent


class Command(BaseCommand):
    help = "Write what editors have published into the content files, ready to commit. The database is only read."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("checkout", nargs="?", type=Path, default=OWN_ROOT, help="by default, the one being run")

    def handle(self, *args: Any, checkout: Path, **options: Any) -> None:
        if not (checkout / "manage.py").is_file():
            raise CommandError(f"{checkout} is not a checkout of Hakam. Name the folder that holds its manage.py.")
        try:
            edits = all_published()
        except DatabaseError as error:
            raise CommandError(f"The edits cannot be read: {error}. Check DATA_DIR or DATABASE_URL.") from error
        written = held = 0
        for game in INSTALLED_GAMES.values():
            if not any(edit.game == game.id for edit in edits):
                continue
            try:
                exported = export(game, checkout / content_folder(game).resolve().relative_to(OWN_ROOT), edits)
            except (ContentError, OSError) as error:
                raise CommandError(f"The edits to {game} were not written:\n{error}") from error
            for path in exported.files:
                self.stdout.write(f"Wrote {path.relative_to(checkout)}")
            for key, reason in exported.held.items():
                self.stdout.write(f"Left {key} at the desk: {reason}")
            written, held = written + len(exported.written), held + len(exported.held)
        self.stdout.write(f"Edits written: {written}. Left at the desk: {held}.")
