from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from rules.pruning import kinds

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Remove old rows. Whatever has had its link shown to anyone goes only if you name its kind."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        described = "; ".join(f"{kind.name}: {kind.description}" for kind in kinds.values())
        parser.add_argument("named", nargs="*", metavar="KIND", help=described)
        parser.add_argument("--days", type=int, required=True, help="how long a row must have gone unchanged")
        parser.add_argument("--dry-run", action="store_true", help="count, and remove nothing")

    def handle(self, *args: Any, named: list[str], days: int, dry_run: bool, **options: Any) -> None:
        if unknown := [name for name in named if name not in kinds]:
            raise CommandError(f"There is no kind called {unknown[0]!r}. The kinds are: {', '.join(kinds)}.")
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        moment = timezone.now() - timedelta(days=days)
        try:
            for kind in (kinds[name] for name in dict.fromkeys(named or kinds)):
                if kind.link_shown and not named:
                    outcome = f"kept {kind.unused_since(moment).count()}, which go only if you name this kind"
                elif dry_run:
                    outcome = f"would remove {kind.unused_since(moment).count()}"
                else:
                    outcome = f"removed {kind.remove(moment)}"
                self.stdout.write(f"{kind.name}: {outcome} ({kind.description})")
        except DatabaseError as error:
            raise CommandError(f"The database failed, and the rest was left as it is: {error}") from error
