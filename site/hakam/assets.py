"""Static files, fingerprinted and compressed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

UNUSED = [
    ".*",
    *("ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"),  # django-htmx's next version, and extensions
    *("select2", "gis", "jquery.js", "xregexp.js"),  # the admin's: widgets that the desk lacks, and unminified copies
]


class FingerprintedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Until the files have been collected, pages link to them by their plain names."""

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name


def static_files() -> dict[str, Path]:
    """The static files that the site uses, by name."""
    return {name: Path(storage.path(name)) for finder in get_finders() for name, storage in finder.list(UNUSED)}


def digest(files: Iterable[Path]) -> str:
    """A short name for the contents of these files, the same on every machine."""
    each = sorted(hashlib.sha256(file.name.encode() + file.read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(each)).hexdigest()[:16]


def collect() -> None:
    """Collect the files unless that has been done. Those of earlier releases stay, for pages that are still open."""
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    current = digest(static_files().values())
    if not stamp.exists() or stamp.read_text() != current:
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
        stamp.write_text(current)
