import tomllib
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from babel.messages import Catalog
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from hakam.catalogues.checks import translates
from hakam.catalogues.extract import SOURCE_LANGUAGE, extract_messages, game_of, is_written_in
from hakam.catalogues.files import LOCALE_DIR, forms, read_catalogues
from hakam.environment import INSTALLED, ROOT_DIR
from rules.languages import COMPLETE_LANGUAGES

SHARED = "shared"


class Command(BaseCommand):
    help = "Report how much of the site is written in each language, by game."
    requires_system_checks = ()  # they fail while Arabic or English lacks anything

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--files", action="store_true", help="also list every file that lacks something")

    def handle(self, *args: Any, files: bool, **options: Any) -> None:
        if INSTALLED:
            raise CommandError("Translations are counted in a checkout of the source.")
        wanted = extract_messages(ROOT_DIR)
        for language, _name in settings.LANGUAGES:
            by_game: dict[str, dict[str, list[bool]]] = defaultdict(dict)
            for game, file, written in (*_messages(language, wanted), *_content(language)):
                if is_written_in(language, game):
                    by_game[game][file] = written
            for game, by_file in sorted(by_game.items()):
                done, total = sum(map(sum, by_file.values())), sum(map(len, by_file.values()))
                self.stdout.write(f"{language} {game}: {done} of {total} texts, {100 * done // total} %")
                for file, written in by_file.items():
                    if files and not all(written):
                        self.stdout.write(f"  {file} lacks {written.count(False)}")


def _messages(language: str, wanted: Mapping[str, Catalog]) -> Iterator[tuple[str, str, list[bool]]]:
    """Each catalogue's game and path, and whether each of its texts is written."""
    catalogues = read_catalogues(LOCALE_DIR / language)
    for feature, sources in wanted.items():
        if not is_written_in(language, feature):
            continue
        find = catalogues.get(feature, Catalog()).get
        written = [
            language == SOURCE_LANGUAGE or translates(find(forms(each.id)[0], each.context), each)
            for each in sources
            if each.id
        ]
        yield game_of(feature) or SHARED, f"site/hakam/locale/{language}/{feature}.po", written


def _content(language: str) -> Iterator[tuple[str, str, list[bool]]]:
    for folder in sorted(ROOT_DIR.glob("*/games/*/content")):
        for path in sorted(folder.rglob("*.toml")):
            written = [bool(text.get(language, "").strip()) for text in _texts(tomllib.loads(path.read_text("utf-8")))]
            yield folder.parent.name, path.relative_to(ROOT_DIR).as_posix(), written


def _texts(data: object) -> Iterator[Mapping[str, str]]:
    if isinstance(data, dict) and data.keys() & COMPLETE_LANGUAGES:
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)
