import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from rules.desk.benchmark import matched_cases
from rules.edits import serving


class Command(BaseCommand):
    help = "Print the questions that editors have pointed at answers, as JSON Lines for `measure_search`."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--as-typed",
            action="store_true",
            help="the visitors' own words, which are private, in place of the wordings that editors approved",
        )

    def handle(self, *args: Any, as_typed: bool, **options: Any) -> None:
        serving.reload()
        for case in matched_cases(as_typed=as_typed):
            self.stdout.write(json.dumps(case.model_dump(), ensure_ascii=False))
