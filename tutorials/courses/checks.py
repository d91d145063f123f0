from typing import Any

from django.core import checks

from rules.content.checks import loading_errors
from tutorials.courses.course import course


@checks.register("content")
def check_courses(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(course, "tutorials.E001")
