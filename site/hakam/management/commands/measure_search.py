from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from pydantic import ValidationError

from rules.desk.benchmark import Case, measure
from rules.edits import serving


class Command(BaseCommand):
    help = "Measure search on a file from `export_questions`, with every approved wording left out of the index."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        cases = _read(file)
        try:
            serving.reload()
        except DatabaseError:
            self.stderr.write("The database could not be read, so only the content files are searched.")
        score = measure(cases)
        for case in score.missed:
            self.stdout.write(f"missed: {case.model_dump_json()}")
        for name, count in (("right first", score.first), ("in the first three", score.first_three)):
            self.stdout.write(f"{name}: {count} of {len(cases)} ({count / len(cases):.0%})")


def _read(file: Path) -> list[Case]:
    try:
        lines = file.read_bytes().splitlines()
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    cases = []
    for number, line in enumerate(lines, start=1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise CommandError(f"{file}, line {number}: expected JSON with q, game and rules.") from error
    if not cases:
        raise CommandError(f"{file} holds no questions.")
    return cases
