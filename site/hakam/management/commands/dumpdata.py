import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.commands import dumpdata

from hakam.environment import make_private


class Command(dumpdata.Command):
    help = f"{dumpdata.Command.help} The file holds every private link, so only its owner may read it."

    def handle(self, *app_labels: Any, **options: Any) -> None:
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
