"""From typed text to what each word means. One word that nobody listed leaves the whole text unread.

A vocabulary is a folder with one TOML file a language. `words/en.toml` explains the form.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.content import Model
from rules.search.arabizi import skeleton, skeletons, vowelled
from rules.search.text import is_arabic, words_of

FILLER = "filler"
"""A word that a pattern may pass over."""
MOST_WORDS = 40
SHORTEST_MISTYPED = 5
SHORTEST_NOUN = 3
FEWEST_CONSONANTS = 3
MOST_OTHER_VOWELS = 2
USUAL_OBJECTS = ("", "ها", "ه", "ha")

_PAUSE = re.compile(r"[,،;؛:.?؟!\n]+")
# Signs that change what a number means, and that splitting into words would lose.
_ARITHMETIC = re.compile(r"\d[.٫/]\d|(?<!\w)[-−]\d|\d\s*=|=\s*\d|[<>≠%*]")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_PLURAL = re.compile(r"(\d+)'?s")


class WordFile(Model):
    language: str = ""
    """Empty for Arabic, in either script, which may be mixed into a question in any language."""
    overrules: bool = False
    """Whether a word that it lists loses any meaning that a file with no `language` gives it."""
    articles: str = ""
    spelt_by_ear: bool = False
    negative_endings: str = ""
    prefixes: dict[str, str] = {}
    present: dict[str, str] = {}
    past: dict[str, str] = {}
    objects: str = ""
    owners: dict[str, str] = {}
    words: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class Token:
    meanings: frozenset[str]
    value: str = ""
    """The number, card or suit that it names."""

    def __contains__(self, meaning: str) -> bool:
        return meaning in self.meanings

    def __or__(self, other: "Token") -> "Token":
        return Token(self.meanings | other.meanings, self.value or other.value)


Tokens = tuple[Token, ...]
_NOTHING = Token(frozenset())
_COMMA = Token(frozenset({FILLER, "comma"}))


class Vocabulary:
    def __init__(self, files: Sequence[WordFile], real_words: Container[str] = ()) -> None:
        """One of the `real_words` is never taken for a slip: "highest" is not a mistyped "higher"."""
        self._real_words = real_words
        self._articles = {word for file in files for word in _forms(file.articles)}
        self._negative_endings = tuple(word for file in files for word in _forms(file.negative_endings))
        self._objects = {"", *(word for file in files for word in _forms(file.objects))}
        self._prefixes = sorted(_affixes(file.prefixes for file in files), key=lambda each: len(each[0]))
        self._present = _affixes(file.present for file in files)
        self._past = _affixes(file.past for file in files)
        self._owners = _affixes(file.owners for file in files)
        self._stems: dict[str, Token] = defaultdict(lambda: _NOTHING)
        self._phrases: dict[tuple[str, ...], Tokens] = {}
        self._by_sound: dict[str, set[str]] = defaultdict(set)
        self._spelt_in_full: set[str] = set()
        listed = [(file, key, way) for file in files for key, ways in file.words.items() for way in _expanded(ways)]
        taken = {_folded(way) for file, _, way in listed if file.overrules}
        listed = [(file, key, way) for file, key, way in listed if file.language or _folded(way) not in taken]
        self._digits = {word: key for _, key, way in listed if key.isdigit() and " " not in (word := _folded(way))}
        self._known = set(self._articles)
        for file, key, way in listed:
            self._learn(way, tuple(map(token_of, key.split())), by_ear=file.spelt_by_ear)
        self._longest = max(map(len, self._phrases))
        self._openings = {key[0] for key, tokens in self._phrases.items() if tokens[0].value}
        self._guessable: dict[str, list[str]] = defaultdict(list)
        for word in self._known - self._digits.keys():
            self._guessable[word[0]].append(word)

    @property
    def meanings(self) -> set[str]:
        tokens = [_COMMA, *self._stems.values(), *(token for each in self._phrases.values() for token in each)]
        return {meaning for token in tokens for meaning in token.meanings}

    def read(self, text: str) -> Tokens | None:
        if _ARITHMETIC.search(text):
            return None
        stretches = [words_of(stretch) for stretch in _PAUSE.split(text)]
        if sum(map(len, stretches)) > MOST_WORDS:
            return None
        # In an English sentence, an unknown word is English: it must not be heard as Arabic.
        letters = [word for stretch in stretches for word in stretch if not word.isdigit()]
        by_ear = 2 * sum(word in self._spelt_in_full for word in letters) < len(letters)
        tokens: list[Token] = []
        for stretch in stretches:
            words: list[str] = []
            for word in stretch:
                if (parts := self._parts(word, by_ear=by_ear) or self._guessed(word, by_ear=by_ear)) is None:
                    return None
                words += [part for part in parts if part not in self._articles]
            if (found := self._tokens(words)) is None:
                return None
            tokens += [*_with_whole_numbers(found), _COMMA]
        return tuple(token for token in tokens if token.meanings != {FILLER})

    def unknown_among(self, words: Sequence[str]) -> int:
        """How many would have to be guessed at."""
        return sum(self._parts(word, by_ear=False) is None for word in words[:MOST_WORDS])

    def exported(self, wanted: Set[str], number: Callable[[Token], int]) -> dict[str, object]:
        """For a script to look up: what `read` makes of each usual form of a word with a `wanted` meaning.

        `forms` gives a word's parts, first as in English and then as by ear. Tokens are given by their `number`.
        """
        forms = {}
        for word in sorted(self._known.union(self._usual_forms(wanted), map(str, range(MOST_WORDS)))):
            heard = self._parts(word, by_ear=True)
            ways = (self._parts(word, by_ear=False) if word.isascii() else heard, heard)
            if any(ways):
                forms[word] = [way and [part for part in way if part not in self._articles] for way in ways]
        parts = sorted({part for ways in forms.values() for way in ways for part in way or ()})
        single = {(part,): (token,) for part in parts if (token := self._unlisted(part))}
        return {
            "forms": {word: 0 if ways == [[word]] * 2 else ways for word, ways in forms.items()},
            "phrases": {" ".join(key): list(map(number, tokens)) for key, tokens in (single | self._phrases).items()},
            "digits": self._digits,
            "english": sorted(self._spelt_in_full),
            "comma": number(_COMMA),
        }

    def _usual_forms(self, wanted: Set[str]) -> Iterator[str]:
        def is_alike(word: str, affix: str) -> bool:
            return not affix or word.isdigit() or word.isascii() == affix.isascii()

        for stem in (stem for stem, token in self._stems.items() if token.meanings & wanted):
            bare, is_present = stem.strip("~"), stem.startswith("~")
            marks = [mark for mark, _ in (self._present if is_present else [("", ""), *self._past])]
            for mark, ending in product(marks, USUAL_OBJECTS):
                if is_alike(bare, mark) and is_alike(bare, ending):
                    yield (mark + bare if is_present else bare + mark) + ending
        nouns = {
            word
            for key, tokens in self._phrases.items()
            if tokens[0].meanings & {*wanted, "game"}
            for word in (key if tokens[0].value or "game" in tokens[0] or not key[1:] else ())
        }
        yield from (prefix + word for word in self._known for prefix in ("و", "ال") if is_arabic(word))
        joined = ["", *(prefix for prefix, _ in self._prefixes)]
        for noun in nouns - self._spelt_in_full:
            yield from (prefix + noun for prefix in joined if is_alike(noun, prefix))
            yield from (f"{prefix}ال{noun}" for prefix in "وبف" if is_arabic(noun))
            yield from (noun + ending for ending, _ in self._owners if is_alike(noun, ending))

    def _learn(self, way: str, tokens: Tokens, *, by_ear: bool) -> None:
        if "~" in way:
            stem = way.replace(way.strip("~"), _folded(way))
            self._stems[stem] |= tokens[0]
            self._learn_sound(stem, by_ear=by_ear)
            return
        words = [word for word in words_of(way) if word not in self._articles]
        if not words:  # Another file has it as an article.
            return
        self._known.update(words)
        for word in words:
            self._learn_sound(word, by_ear=by_ear)
        key = self._key(words)
        earlier = self._phrases.get(key, ())
        self._phrases[key] = (earlier[0] | tokens[0],) if len(earlier) == len(tokens) == 1 else tokens

    def _learn_sound(self, form: str, *, by_ear: bool) -> None:
        word = form.strip("~")
        if not (by_ear or is_arabic(word)):
            self._spelt_in_full.add(word)
            return
        for sound in skeletons(word) if by_ear else [skeleton(word)]:
            self._by_sound[form.replace(word, sound)].add(word)

    def _key(self, words: Sequence[str]) -> tuple[str, ...]:
        """Within a phrase, "five" and "5" are one word."""
        return tuple(self._digits.get(word, word) for word in words) if words[1:] else tuple(words)

    def _is_word(self, word: str) -> bool:
        return word in self._known or self._unlisted(word) is not None

    def _parts(self, word: str, *, by_ear: bool, depth: int = 3) -> list[str] | None:
        """The word, after any small words that are written joined to it."""
        if word in self._known:
            return [word]
        shortest = self._split(word, by_ear=by_ear, depth=depth)
        # «باسحب 3» and «لستة» hold a card, though they look like verbs.
        is_name = shortest and shortest[-1] in self._openings
        return [word] if self._unlisted(word) and not is_name else shortest

    def _split(self, word: str, *, by_ear: bool, depth: int = 3) -> list[str] | None:
        splits = []
        for prefix, apart in self._prefixes if depth and (by_ear or not word.isascii()) else ():
            rest = word.removeprefix(prefix)
            is_slight = len(rest) < SHORTEST_NOUN and rest in self._spelt_in_full  # "uno" is not "u no".
            if rest != word and (rest[1:] or rest.isdigit()) and not is_slight:
                parts = self._parts(rest, by_ear=by_ear, depth=depth - 1)
                splits += [[*apart.split(), *parts]] if parts else []
        return min(splits, key=len, default=None)

    def _unlisted(self, word: str) -> Token | None:
        """Digits, a form of a listed verb, or a listed word with its owner: «سبعتي»."""
        if word.isdecimal():
            return Token(frozenset({"number"}), str(int(word))) if len(word) < 6 else None
        if plural := _PLURAL.fullmatch(word):
            return Token(frozenset({"numbers"}), plural[1])
        found = _NOTHING
        for stem, subject in self._conjugations(word):
            if stem in self._stems:
                found |= self._stems[stem] | Token(frozenset(subject.split()))
        if found.meanings:
            return found
        for ending, owner in self._owners:
            bare = word.removesuffix(ending)
            for noun in (bare, re.sub("ت$", "ه", bare)) if bare != word and len(bare) >= SHORTEST_NOUN else ():
                if len(tokens := self._phrases.get((noun,), ())) == 1:
                    return tokens[0] | token_of(owner)
        return None

    def _conjugations(self, word: str) -> Iterator[tuple[str, str]]:
        for bare in (word.removesuffix(ending) for ending in self._objects if word.endswith(ending)):
            yield f"{bare}~", "they impersonal"  # «طلع 95» may be "he got 95" or "it came to 95".
            yield from ((f"{bare.removesuffix(end)}~", who) for end, who in self._past if bare.endswith(end))
            for start, who in self._present:
                if bare.startswith(start):
                    yield f"~{bare.removeprefix(start)}", who
                    if bare != word and not word.isascii():  # «يمشون» has lost the last letter of «يمشي».
                        yield f"~{bare.removeprefix(start)}ي", who

    def _guessed(self, word: str, *, by_ear: bool) -> list[str] | None:
        """What was meant, if that is beyond doubt. A guess never loses a negation: «ماقدر» is not «اقدر»."""
        if (
            word in self._real_words
            or word.endswith(self._negative_endings)
            or (word[0].isdigit() and word[-1].isdigit())
        ):
            return None
        splits = [("", ""), *((prefix, apart) for prefix, apart in self._prefixes if word.startswith(prefix))]
        for guess in (self._heard, self._mended) if by_ear else (self._mended,):
            for prefix, apart in splits:
                if likely := guess(word.removeprefix(prefix)):
                    senses = {self._tokens([each]) or each for each in likely}
                    return [*apart.split(), likely[0]] if len(senses) == 1 else None
        return None

    def _heard(self, word: str) -> list[str]:
        """Arabic in Latin letters: the listed words with the same consonants whose vowels come closest."""
        if not word.isascii():
            return []
        found: dict[str, int] = {}
        for form in (word, *dict(self._conjugations(word))):
            typed = form.strip("~")
            for sound in skeletons(typed) if typed else ():
                is_telling = len(sound) >= FEWEST_CONSONANTS or not typed.isalpha()
                for listed in self._by_sound.get(form.replace(typed, sound), ()) if is_telling else ():
                    distance = OSA.distance(vowelled(typed), vowelled(listed))
                    if distance <= MOST_OTHER_VOWELS:
                        found[word.replace(typed, listed)] = distance
        closest = min(found.values(), default=0)
        return sorted(each for each in found if found[each] == closest and self._is_word(each))

    def _mended(self, word: str) -> list[str]:
        """One letter wrong, missing, added or swapped, but not the first. In a short word, only a swap."""
        near = process.extract(word, self._guessable.get(word[:1], []), scorer=OSA.distance, score_cutoff=1, limit=None)
        return sorted(
            each
            for each, _, _ in near
            if max(len(word), len(each)) >= SHORTEST_MISTYPED or sorted(each) == sorted(word)
        )

    def _tokens(self, words: Sequence[str]) -> Tokens | None:
        tokens: list[Token] = []
        start = 0
        while start < len(words):
            for end in range(min(len(words), start + self._longest), start, -1):
                if found := self._phrases.get(self._key(words[start:end])):
                    break
            else:
                if (single := self._unlisted(words[start])) is None:
                    # It is listed only inside a phrase, which is not here: «وما» of «وما بعدها» is then «و ما».
                    parts = self._split(words[start], by_ear=False)
                    rest = parts and self._tokens([*parts, *words[start + 1 :]])
                    return (*tokens, *rest) if rest else None
                found = (single,)
            tokens += found
            start = end
        return tuple(tokens)


def token_of(key: str) -> Token:
    """`me+have`, `card=stop` or `7`."""
    if key.isdigit():
        return Token(frozenset({"number", "spelt"}), key)
    meanings, _, value = key.partition("=")
    return Token(frozenset(meanings.split("+")), value)


def _expanded(ways: str) -> Iterator[str]:
    for way in filter(None, map(str.strip, ways.split(","))):
        pieces = _CHOICE.split(way)
        choices = (piece.split("|") if place % 2 else [piece] for place, piece in enumerate(pieces))
        yield from ("".join(chosen).strip() for chosen in product(*choices))


def _folded(way: str) -> str:
    return " ".join(words_of(way))


def _forms(ways: str) -> list[str]:
    return [_folded(way) for way in _expanded(ways)]


def _affixes(tables: Iterable[Mapping[str, str]]) -> list[tuple[str, str]]:
    return [(form, key) for table in tables for key, ways in table.items() for form in _forms(ways)]


def _with_whole_numbers(tokens: Tokens) -> list[Token]:
    """Joins "a hundred and ten", "six hundred" and «خمسة وتسعين», from the right."""
    joined: list[Token] = []
    for token in reversed(_with_hundreds(tokens)):
        linked = bool(joined) and "and" in joined[0]
        following = joined[linked : linked + 1]
        if "spelt" in token and following and "spelt" in following[0]:
            first, second = int(token.value), int(following[0].value)
            tens, units = (second, first) if linked else (first, second)
            if (first % 100 == 0 and second < 100) or (tens in range(20, 100, 10) and units < 10):
                joined[: linked + 1] = [token_of(str(first + second))]
                continue
        joined.insert(0, token)
    return joined


def _with_hundreds(tokens: Tokens) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if token == token_of("100") and joined and "spelt" in joined[-1] and int(joined[-1].value) < 10:
            joined[-1] = token_of(str(100 * int(joined[-1].value)))
        else:
            joined.append(token)
    return joined
