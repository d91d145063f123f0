"""The `hakam` command: Django's own commands, and those in `management/commands`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "hakam.settings"
    if sys.argv[1:2] in (["dev"], ["runserver"]):
        os.environ.setdefault("HAKAM_DEBUG", "1")
    try:
        import_module("hakam.settings")  # here, because Django would put off a mistake in them to a confusing moment
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
