"""The referee: rulings on a table that a visitor describes.

`core` reasons, in plain Python. The other modules put what it finds into words, links and pages.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.agreement import agreement_url, remembered_options
    from rules.referee.addresses import referee_url

__all__ = ["agreement_url", "referee_url", "remembered_options"]


def __getattr__(name: str) -> object:
    """Imported on demand, so that importing `core` does not load Django. The agreement's two were released here."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("rules.referee.addresses" if name == "referee_url" else "rules.agreement"), name)
