"""Arabic typed in Latin letters and digits. Vowels are typed at whim, so words are compared by their consonants."""

import re
from itertools import islice, product

_ARABIC = dict(zip("بتثجحخدرزسشصضطعغفقكلمنه", "btTjhXdrzsCsdt3Gfkklmnh", strict=True)) | {
    "ث": "t",
    "و": "",
    "ي": "",
    "ا": "",
}
_SOUNDS = {
    "ch": ("C",),
    "sh": ("C",),
    "kh": ("X",),
    "gh": ("G",),
    "th": ("t", "d"),
    "dh": ("d",),
    "3'": ("G",),
    "7'": ("X",),
    "6'": ("d",),
    "9'": ("d",),
    "2": ("",),
    "4": ("C", "d"),
    "5": ("X",),
    "6": ("t",),
    "7": ("h",),
    "8": ("k", "G", "h"),
    "9": ("k", "s", "d"),  # ق in Morocco; ص, or ض with its mark dropped, in the Gulf
    "c": ("k", "s"),
    "g": ("k", "j"),
    "q": ("k",),
    "p": ("b",),
    "v": ("f",),
    "x": ("X",),
} | dict.fromkeys("aeiouwy'", ("",))
_SOUND = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)) + "|.")
_DOUBLED = re.compile(r"(.)\1+")
_LONG_VOWELS = str.maketrans({"ا": "a", "و": "u", "ي": "i"})
_LATIN_VOWELS = str.maketrans("eyow", "iiuu")
MOST_READINGS = 8


def skeleton(arabic: str) -> str:
    """A final ه is mostly ة, which is typed as a vowel."""
    return _DOUBLED.sub(r"\1", "".join(_ARABIC.get(letter, "") for letter in arabic.removesuffix("ه")))


def skeletons(latin: str) -> list[str]:
    sounds = (_SOUNDS.get(sound, (sound,)) for sound in _SOUND.findall(re.sub(r"(?<=[aeiou])h$", "", latin)))
    return [_DOUBLED.sub(r"\1", "".join(reading)) for reading in islice(product(*sounds), MOST_READINGS)]


def sounds() -> dict[str, object]:
    """What a script needs to do as `skeletons` does."""
    return {"sound": _SOUND.pattern, "consonants": _SOUNDS}


def vowelled(word: str) -> str:
    """Either script with its vowels kept, to choose among words that have the same consonants."""
    if word.isascii():
        return "".join(
            sound if sound in "aeiouwy" else _SOUNDS.get(sound, (sound,))[0] for sound in _SOUND.findall(word)
        ).translate(_LATIN_VOWELS)
    return "".join(_ARABIC.get(letter) or letter for letter in re.sub("ه$", "ا", word)).translate(_LONG_VOWELS)
