"""Text typed with the keyboard switched to the other language."""

import re
from collections.abc import Iterator

# The same keys in the same order, row by row, and then with Shift.
_QWERTY = "`qwertyuiop[]asdfghjkl;'zxcvbnm,./" + "QWERTYUIOPASDFGHJKLZXCVBNM?"
_AZERTY = "²azertyuiop^$qsdfghjklmùwxcvbn,;:!" + "AZERTYUIOPQSDFGHJKLWXCVBN?§"
_ARABIC = (
    "ذ ض ص ث ق ف غ ع ه خ ح ج د ش س ي ب ل ا ت ن م ك ط ئ ء ؤ ر لا ى ة و ز ظ "
    "\u064e \u064b \u064f \u064c لإ إ ‘ ÷ × ؛ \u0650 \u064d ] [ لأ أ ـ ، / ~ \u0652 } { لآ آ ’ ؟"
).split()
_TO_ARABIC = [str.maketrans(dict(zip(latin, _ARABIC, strict=True))) for latin in (_QWERTY, _AZERTY)]
_TO_LATIN = [dict(zip(_ARABIC, latin, strict=True)) for latin in (_QWERTY, _AZERTY)]
_KEY = re.compile("ل[اأإآ]|.", re.DOTALL)
_ARABIC_LETTER = re.compile("[ء-ي]")


def retyped(text: str) -> Iterator[list[tuple[str, ...]]]:
    """For each keyboard, what the keys of each word could give in the other language."""
    words = text.split()
    if _ARABIC_LETTER.search(text):
        for keys in _TO_LATIN:  # لا is one key or two: "bid" and "ghna" both begin with it.
            yield [
                tuple("".join(keys.get(key, key) for key in pressed) for pressed in (_KEY.findall(word), word))
                for word in words
            ]
    else:
        for table in _TO_ARABIC:  # A capital may be a hamza, or only a phone's or Caps Lock's doing.
            yield [(word.translate(table), word.lower().translate(table)) for word in words]
