from argparse import ArgumentParser
from collections import Counter
from random import Random
from time import process_time
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from quiz.puzzles.judged import Skill, skills
from quiz.puzzles.recipes import LEVELS

AHEAD = 5
"""How far one level may outgrow the rarest before its positions are passed over."""


class Command(BaseCommand):
    help = "Add positions to the themes about playing well. Those already there stay, since links lead to them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kinds", nargs="*", metavar="KIND", help="default: all")
        parser.add_argument("--seconds", type=float, default=60, help="of CPU time, for each kind")

    def handle(self, *args: Any, kinds: list[str], seconds: float, **options: Any) -> None:
        by_kind = {skill.kind: skill for game in skills for skill in skills(game)}
        if set(kinds) - set(by_kind):
            raise CommandError(f"Choose from {', '.join(by_kind)}.")
        for kind in kinds or by_kind:
            self._mine(by_kind[kind], seconds)

    def _mine(self, skill: Skill[Any], seconds: float) -> None:
        counts = Counter(line["level"] for line in skill.found.values())
        rng, end = Random(f"{skill.kind} {counts.total()}"), process_time() + seconds

        def is_wanted(level: int) -> bool:
            return counts[level] < 2 * min(counts[each] for each in LEVELS) + AHEAD

        with skill.file.open("a", encoding="utf-8") as file:
            while process_time() < end:
                for level, line in skill.mine(rng, is_wanted):
                    file.write(f"{line}\n")
                    counts[level] += 1
        self.stdout.write(f"{skill.kind}: {' + '.join(str(counts[level]) for level in LEVELS)} positions, by level")
