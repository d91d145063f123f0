from typing import Any

from django.core import checks

from rules.content.checks import loading_errors
from tutorials.walkthroughs.walkthrough import walkthroughs


@checks.register("content")
def check_walkthroughs(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(walkthroughs, "tutorials.E002")
