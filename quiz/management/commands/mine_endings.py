from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand

from quiz.games.touti import endings


class Command(BaseCommand):
    help = 'Find new endings for the theme "make the contract", in place of the present ones.'

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--count", type=int, default=300, help="of each length")
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, count: int, seed: int, **options: Any) -> None:
        rng = Random(seed)
        found = [endings.find(rng, tricks) for tricks in endings.TRICKS.values() for _ in range(count)]
        endings.FILE.write_text("".join(f"{ending}\n" for ending in found), encoding="utf-8")
        self.stdout.write(f"{len(found)} endings written to {endings.FILE}")
