import os
import sys

import django

from tests.support.processes import ROOT


def set_up_django():
    """For a script: what pytest does for the tests, always with a SQLite database of the script's own."""
    sys.path.insert(0, str(ROOT / "site"))
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
