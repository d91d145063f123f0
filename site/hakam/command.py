"""The `hakam` command: Django's own commands, and those in `management/commands`."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "hakam.settings"
    if sys.argv[1:2] in (["dev"], ["runserver"]):
        os.environ.setdefault("HAKAM_DEBUG", "1")
    execute_from_command_line()
