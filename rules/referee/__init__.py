"""The referee: rulings on a table that a visitor describes, and the house rules that a table agrees on.

`core` reasons, in plain Python. The other modules put what it finds into words, links and pages.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.referee.addresses import agreement_url, referee_url, remembered_options

__all__ = ["agreement_url", "referee_url", "remembered_options"]


def __getattr__(name: str) -> object:
    """Imported on demand, so that importing `core` does not load Django."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("rules.referee.addresses"), name)
