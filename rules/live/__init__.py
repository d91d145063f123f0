"""How an open page learns that something changed. The database is the only shared state."""

from rules.live.presence import last_seen, present
from rules.live.topics import changed, is_refresh, version

__all__ = ["changed", "is_refresh", "last_seen", "present", "version"]
