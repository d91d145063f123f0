from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from quiz.puzzles import daily
from quiz.puzzles.curated import curated_folder
from quiz.puzzles.recipes import puzzle_part


class Command(BaseCommand):
    help = "Add days to the end of each game's list of daily puzzles. The days already there are left as they are."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=365, help="0 only says where each list ends")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        for game in filter(curated_folder.has, puzzle_part):
            self.stdout.write(f"{daily.list_file(game)} runs to {daily.extend(game, max(days, 0))}")
