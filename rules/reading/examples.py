"""The examples on one page, each at the step that the address gives it: `?example-2=3`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest

from rules.content import Example
from rules.display.stepper import ExampleView, StepLink, Stepper, draw_example, step_count


@dataclass(frozen=True)
class Shown:
    example: Example
    view: ExampleView
    lost: bool
    """Whether the address asked for a step that the example does not have."""


def _named(examples: Iterable[Example]) -> dict[str, Example]:
    return {f"example-{number}": example for number, example in enumerate(examples, start=1)}


def _address(path: str, steps: dict[str, int]) -> str:
    query = urlencode({name: step for name, step in steps.items() if step > 1})
    return f"{path}?{query}" if query else path


def shown_examples(request: HttpRequest, examples: Iterable[Example], *, brief: bool = False) -> list[Shown]:
    named = _named(examples)
    asked = {
        name: {str(step): step for step in range(1, step_count(example) + 1)}.get(request.GET.get(name, "1"))
        for name, example in named.items()
    }
    steps = {name: step or 1 for name, step in asked.items()}

    def link(name: str, step: int) -> StepLink:
        """A plain link keeps the other examples where they are. htmx leaves them alone, and so needs fewer pages."""
        return StepLink(f"{_address(request.path, steps | {name: step})}#{name}", _address(request.path, {name: step}))

    shown = []
    for name, example in named.items():
        total = step_count(example)
        stepper = Stepper(name, steps[name], total, partial(link, name), loops=True) if total > 1 else None
        shown.append(Shown(example, draw_example(example, brief=brief, stepper=stepper), lost=asked[name] is None))
    return shown


def step_addresses(path: str, examples: Iterable[Example]) -> Iterator[str]:
    """All that htmx may ask for, besides the page itself."""
    for name, example in _named(examples).items():
        yield from (_address(path, {name: step}) for step in range(2, step_count(example) + 1))
