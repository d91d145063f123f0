from typing import Any

from django.core import checks

from quiz.puzzles.curated import families
from rules.content.checks import loading_errors


@checks.register("content")
def check_puzzles(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(families, "quiz.E001")
