"""The pages that search engines should know of. Features add theirs at start-up."""

from collections.abc import Callable, Iterable

PathSource = Callable[[], Iterable[str]]

_sources: list[PathSource] = []


def register(source: PathSource) -> None:
    """List the paths that `source` gives, as `reverse` makes them. The sitemap has each in every language."""
    _sources.append(source)


def listed_paths() -> list[str]:
    return [path for source in _sources for path in source()]
