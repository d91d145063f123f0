from tests.support.rooms import plain

__all__ = ["plain"]
