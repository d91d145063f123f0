from typing import Any

from django.core import checks

from rules.engine import GAMES
from rules.wording import wording


@checks.register("content")
def check_sentences(**kwargs: Any) -> list[checks.CheckMessage]:
    return [
        checks.Error(f"{game.id}: {clause} has no sentence.", id="rules.E003")
        for game in GAMES.values()
        for clause in game.clauses
        if clause not in wording(game).sentences
    ]
