"""The site's settings, with a data folder of the test run's own."""

import os
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="hakam-tests-")
os.environ["DATA_DIR"] = _data_dir.name
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the tests' thread

from hakam.settings import *  # noqa: E402, F403
from hakam.settings import DATA_DIR, DATABASES  # noqa: E402

ALLOWED_HOSTS = ["testserver", "localhost", "127.0.0.1"]
PAGE_CACHE_BYTES = 0
EDITS_POLL_SECONDS = 0  # No thread: an edit reaches the process that commits it.
RATE_LIMIT = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file rather than memory, so that threads contend for it as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
