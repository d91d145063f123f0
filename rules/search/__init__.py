"""One box for every question: an index in memory over the content of all games, in all languages."""

from rules.search.documents import Document, Kind, Line, register
from rules.search.finder import LONGEST_QUERY, finder

__all__ = ["LONGEST_QUERY", "Document", "Kind", "Line", "finder", "register"]
