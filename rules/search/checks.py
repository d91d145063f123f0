from typing import Any

from django.core import checks

from rules.content.checks import loading_errors
from rules.search.data import all_words, asks


@checks.register("content")
def check_search_data(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(lambda game: (all_words(), asks(game)), "rules.E002")
