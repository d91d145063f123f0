from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Move:
    """A seat, a verb and its arguments. `str(move)` is the API's notation, and `Game.read_move` reads it back."""

    seat: str
    verb: str
    args: tuple[str, ...] = ()

    @property
    def played(self) -> tuple[str, ...]:
        """The cards that a `play` names; none for any other verb."""
        return self.args if self.verb == "play" else ()

    def __str__(self) -> str:
        return " ".join((self.seat, self.verb, *self.args))
