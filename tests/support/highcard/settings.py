"""The site with a third game, and a further language in which nothing is written."""

from tests.settings import *  # noqa: F403
from tests.settings import INSTALLED_APPS, LANGUAGES

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.highcard"]
LANGUAGES = [*LANGUAGES, ("es", "Español")]
