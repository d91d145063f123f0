import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import dumpdata

from hakam.environment import make_private

# `migrate` makes the first two in each database, under numbers of its own. A session would sign its holder in.
LEFT_OUT = ["contenttypes", "auth.permission", "sessions"]


class Command(dumpdata.Command):
    help = f"{dumpdata.Command.help} The file holds every private link, so only its owner may read it."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(use_natural_foreign_keys=True)  # so that no row refers to those numbers

    def handle(self, *app_labels: Any, **options: Any) -> None:
        if not app_labels:
            options["exclude"] = [*options["exclude"], *LEFT_OUT]
        if options["output"]:
            make_private(Path(options["output"]))
        else:
            with suppress(OSError, AttributeError):  # the shell's `> FILE`, on systems that have modes
                if stat.S_ISREG(os.fstat(self.stdout.fileno()).st_mode):
                    os.fchmod(self.stdout.fileno(), 0o600)
        usual = os.umask(0o077)
        try:
            super().handle(*app_labels, **options)
        finally:
            os.umask(usual)
