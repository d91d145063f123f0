from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import dumpdata

# `migrate` makes the first two in each database, under numbers of its own. A session would sign its holder in.
LEFT_OUT = ["contenttypes", "auth.permission", "sessions"]


class Command(dumpdata.Command):
    """Django's own, with defaults that let any migrated database load the result."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(use_natural_foreign_keys=True)

    def handle(self, *labels: str, **options: Any) -> None:
        super().handle(*labels, **options | {"exclude": options["exclude"] + ([] if labels else LEFT_OUT)})
