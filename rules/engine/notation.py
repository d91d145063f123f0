"""Reading untrusted JSON. What cannot be understood is an error; what is merely not allowed is a ruling."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

LARGEST_NUMBER = 10**9
LONGEST_QUOTE = 40


class Fault(Enum):
    MISSING = auto()
    UNKNOWN_FIELD = auto()
    NOT_OBJECT = auto()
    NOT_LIST = auto()
    NOT_TEXT = auto()
    NOT_BOOLEAN = auto()
    NOT_WHOLE_NUMBER = auto()
    OUT_OF_RANGE = auto()
    TOO_MANY = auto()
    UNKNOWN_CARD = auto()
    UNKNOWN_SEAT = auto()
    UNKNOWN_SUIT = auto()
    UNKNOWN_VERB = auto()
    UNKNOWN_OPTION = auto()
    BAD_MOVE = auto()
    CARD_TWICE = auto()
    UNEQUAL_HANDS = auto()
    NO_CARDS = auto()
    NOT_A_BID = auto()
    TRICK_TOO_LONG = auto()
    ILLEGAL_HISTORY = auto()
    TOO_FEW_PLAYERS = auto()
    INCONSISTENT = auto()


class UnreadableError(ValueError):
    """`field` is a dotted path such as `position.hands.N.2`; `value` quotes what stood there, or the limit passed."""

    def __init__(self, field: str, fault: Fault, value: object = "", scale: range = range(1)) -> None:
        self.scale = scale
        """The numbers that would have done."""
        self.field = field
        self.fault = fault
        self.value = _quotable(value)
        super().__init__(f"{field}: {fault.name} {self.value}".strip())


def _quotable(value: object) -> str:
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in str(value)[:LONGEST_QUOTE])


@dataclass(frozen=True, slots=True)
class Field:
    """A JSON value that knows where it stands, so that every complaint names its field. Null counts as left out."""

    value: object
    path: str

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        return Field(self._mapping().get(key), self._path_to(key))

    def __iter__(self) -> Iterator["Field"]:
        items = [] if self.value is None else self.value
        if not isinstance(items, list):
            raise self.error(Fault.NOT_LIST)
        return (Field(item, self._path_to(index)) for index, item in enumerate(items))

    def error(self, fault: Fault, value: object = "") -> UnreadableError:
        return UnreadableError(self.path, fault if self else Fault.MISSING, value)

    def only(self, keys: Collection[str], fault: Fault = Fault.UNKNOWN_FIELD) -> "Field":
        for key in self._mapping():
            if key not in keys:
                raise UnreadableError(self._path_to(_quotable(key)), fault, key)
        return self

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(Fault.NOT_TEXT)
        return self.value

    def one_of(self, choices: Collection[str], fault: Fault) -> str:
        text = self.text()
        if text not in choices:
            raise self.error(fault, text)
        return text

    def flag(self) -> bool:
        if not isinstance(self.value, bool | None):
            raise self.error(Fault.NOT_BOOLEAN)
        return bool(self.value)

    def whole_number(self) -> int:
        if type(self.value) is not int or not 0 <= self.value <= LARGEST_NUMBER:
            raise self.error(Fault.NOT_WHOLE_NUMBER, LARGEST_NUMBER)
        return self.value

    def number_in(self, scale: range) -> int:
        if type(self.value) is not int or self.value not in scale:
            raise UnreadableError(self.path, Fault.OUT_OF_RANGE, self.value, scale)
        return self.value

    def must_agree(self, agrees: bool) -> None:
        if not agrees:
            raise self.error(Fault.INCONSISTENT)

    def _mapping(self) -> Mapping[str, object]:
        if not isinstance(self.value, Mapping):
            raise self.error(Fault.NOT_OBJECT)
        return self.value

    def _path_to(self, key: str | int) -> str:
        return f"{self.path}.{key}" if self.path else str(key)
