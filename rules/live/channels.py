"""What a browser is given in place of the names of a topic and a person, which may hold a private key."""

from typing import NamedTuple

from django.utils.crypto import constant_time_compare, salted_hmac


def channel(name: str) -> str:
    return salted_hmac("live channel", name, algorithm="sha256").hexdigest()[:24]


class Listener(NamedTuple):
    """Both are channels. `who` is empty if nobody asks whether this listener is there."""

    topic: str
    who: str = ""

    @property
    def token(self) -> str:
        """Signed, so that a made-up one can neither store a row nor hold a stream."""
        return f"{self.topic}-{self.who}-{channel(f'token {self.topic} {self.who}')}"

    @classmethod
    def from_token(cls, token: str) -> "Listener | None":
        listener = cls(*token.split("-")[:2])
        return listener if constant_time_compare(listener.token, token) else None
