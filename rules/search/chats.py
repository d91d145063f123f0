"""Messages copied from WhatsApp or Telegram, which put a time and a sender before the text."""

import re

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CLOCK = r"\d{1,2}[:.]\d\d"
_STAMP = rf"\[[^\[\]\n]{{0,32}}{_CLOCK}[^\[\]\n]{{0,32}}\]"
_SENDER = r"[^:\[\]\n]{1,60}"
_HEADING = re.compile(
    "|".join(
        (
            rf"^{_SENDER}[,،] ?{_STAMP}:?",  # Telegram: Sara, [25.12.2026 21:41]
            rf"(?<!\S)\S+[,،] ?{_STAMP}:?",  # Its later messages, once a search box has joined the lines
            rf"{_STAMP}(?:{_SENDER}:)?",  # WhatsApp: [25/12, 9:41 PM] Sara:
            rf"\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}}[,،]?\s{_CLOCK}[^-\n]{{0,12}}-{_SENDER}:",  # 25/12/26, 21:41 - Sara:
        )
    ),
    re.MULTILINE,
)
_LABEL = re.compile(r"([^:\d\n]{1,40}):\s+(\S.*)", re.DOTALL)  # No digits: in "7: can I play it", that is a card.


def without_headings(text: str) -> str:
    return _HEADING.sub(" ", _DIRECTION_MARKS.sub("", text)).strip()


def split_label(text: str) -> tuple[str, str]:
    """What stands before a colon, and the rest. Telegram on a phone gives the sender so, with no time."""
    labelled = _LABEL.fullmatch(text)
    return (labelled[1], labelled[2]) if labelled else ("", text)
