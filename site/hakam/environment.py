"""Where the site's files are, and how settings are read from the environment."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

PACKAGE_DIR = Path(__file__).resolve().parent
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
# The folder that holds `templates` and `static`: a wheel carries them inside the package.
ROOT_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent.parent


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, *, least: int = 0, most: int = 1_000_000_000) -> int:
    value = text(name, str(default))
    with suppress(ValueError):
        if least <= int(value) <= most:
            return int(value)
    raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}, not {value!r}.")


def origin(name: str) -> SplitResult | None:
    """A scheme and a host, such as https://hakam.example, or None if the variable is not set.

    The host is as browsers send it: an Arabic name is in its ASCII form.
    """
    value = text(name)
    if not value:
        return None
    with suppress(ValueError):
        url = urlsplit(value.rstrip("/"))
        if url.scheme in {"http", "https"} and url.hostname and not (url.path or url.query):
            host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
            return url._replace(netloc=host if url.port is None else f"{host}:{url.port}")
    raise ImproperlyConfigured(f"{name} must be a scheme and a host, such as https://hakam.example, not {value!r}.")


def database(name: str) -> dict[str, Any]:
    """Django's settings for a database's URL, or none if the variable is not set."""
    try:
        return dict(dj_database_url.parse(text(name))) if text(name) else {}
    except ValueError:
        # Neither the value nor the cause is quoted: they may hold a password.
        raise ImproperlyConfigured(f"{name} must look like postgres://USER:PASSWORD@HOST/DATABASE.") from None


def data_dir() -> Path:
    """The folder for the database, the secret key and the collected static files, made if it is missing."""
    usual = {"darwin": "~/Library/Application Support", "win32": "~/AppData/Local"}.get(sys.platform, "~/.local/share")
    default = Path(text("XDG_DATA_HOME", usual), "hakam") if INSTALLED else ROOT_DIR / ".data"
    folder = Path(text("DATA_DIR", str(default))).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"DATA_DIR must be a folder that can be written to: {error}") from error
    return folder


def make_private(file: Path) -> None:
    """Take away others' access to a file, if there is one and it is ours to change."""
    with suppress(OSError):
        if file.is_file() and (mode := file.stat().st_mode) & 0o077:
            file.chmod(mode & 0o700)


def sqlite_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def keep_private(database: Path) -> None:
    """SQLite would make a file that all can read, and gives the files beside it the same mode. So we make it first."""
    with suppress(OSError):
        database.touch(mode=0o600, exist_ok=False)
    for file in sqlite_files(database):
        make_private(file)


def secret_key(folder: Path) -> str:
    """The key kept in `folder`, made on first start. Processes that start together all get the same one."""
    path = folder / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, and never replaces the winner's.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    make_private(path)
    return path.read_text().strip()
