from argparse import ArgumentParser
from typing import Any

from babel.messages import Catalog
from django.core.management.base import BaseCommand, CommandError

from hakam.catalogues.extract import extract_messages, game_of, is_written_in, translated_languages
from hakam.catalogues.files import LOCALE_DIR, empty_catalogue, forms, is_translated, read_catalogues, write_catalogue
from hakam.environment import INSTALLED, ROOT_DIR


class Command(BaseCommand):
    help = "Bring the message catalogues up to date with the source."
    requires_system_checks = ()  # they fail until this has been run

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "features", nargs="*", metavar="FEATURE", help="a catalogue, or a game for all of its (default: all)"
        )

    def handle(self, *args: Any, features: list[str], **options: Any) -> None:
        if INSTALLED:
            raise CommandError("The catalogues are edited in a checkout of the source.")
        wanted = extract_messages(ROOT_DIR)
        if unknown := set(features) - set(wanted) - set(map(game_of, wanted)):
            raise CommandError(f"No messages in {', '.join(sorted(unknown))}. Choose from {', '.join(sorted(wanted))}.")
        chosen = [each for each in wanted if not features or each in features or game_of(each) in features]
        for language in translated_languages():
            folder = LOCALE_DIR / language
            folder.mkdir(parents=True, exist_ok=True)
            existing = read_catalogues(folder)
            for feature in (each for each in chosen if is_written_in(language, each)):
                own_first = [existing.get(feature, Catalog()), *existing.values()]
                catalogue = with_translations(wanted[feature], language, own_first)
                write_catalogue(folder / f"{feature}.po", catalogue)
                missing = len(catalogue) - sum(map(is_translated, catalogue))
                self.stdout.write(f"{language}/{feature}.po: {len(catalogue)} messages, {missing} to translate")
            for unused in () if features else existing.keys() - wanted.keys():
                (folder / f"{unused}.po").unlink()


def with_translations(wanted: Catalog, language: str, known: list[Catalog]) -> Catalog:
    """The wanted messages, each with the first translation of it that is known."""
    result = empty_catalogue(language)
    for source in wanted:
        if source.id:
            earlier = (catalogue.get(source.id, source.context) for catalogue in known)
            usable = (old for old in earlier if old and old.pluralizable == source.pluralizable)
            string = next((old.string for old in usable if any(forms(old.string))), None)
            result.add(source.id, string, auto_comments=source.auto_comments, context=source.context)
    return result
