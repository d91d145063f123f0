"""Which cards an answer is about, worked out from its words, its rules and its examples."""

import re
from collections.abc import Mapping

from rules.content import CardNote, Content, FaqEntry, content, per_edition
from rules.engine import AnyGame

VOWEL_SIGNS = re.compile("[\u064b-\u0652]")
# Arabic joins "and", a preposition and the article to the front of a word, and number and case to its end.
PREFIXES, SUFFIXES = "[وف]?(?:[بك]?ال|لل|[بكل])?", "(?:ات|ان|ين|ا)?"


def card_kinds(book: Content) -> list[CardNote]:
    """The deck's notes, less those that only borrow another's card as their picture, as a suit does its ace."""
    notes = book.card_notes
    return [note for note in notes if not any(set(note.cards) < set(other.cards) for other in notes)]


@per_edition
def answers_about(game: AnyGame) -> Mapping[str, frozenset[str]]:
    """The ids of the answers about each kind of card, and about each card that is of no kind."""
    book = content(game)
    answers = [(entry, _in_play(entry)) for entry in book.faq.values() if entry.answer]
    about = {}
    for kind in card_kinds(book):
        named = _mention(kind)
        # Cards that go by one name, as the draw cards do, differ in nothing that an example shows.
        alike = {card for other in book.card_notes if set(other.also) & set(kind.also) for card in other.cards}
        about[kind.id] = frozenset(
            entry.id
            for entry, in_play in answers
            if in_play & {*kind.cards, *alike}
            or any(kind.rule in each.rules or named.search(_words(each)) for each in book.wordings(entry))
        )
    for card in set(game.cards).difference(*(kind.cards for kind in card_kinds(book))):
        about[card] = frozenset(entry.id for entry, in_play in answers if card in in_play)
    return about


def _mention(kind: CardNote) -> re.Pattern[str]:
    """A name in Latin letters counts only in quotation marks: "stop", "three" and "as" are everyday words too."""
    names = [VOWEL_SIGNS.sub("", name) for name in (*kind.name.root.values(), *kind.also)]
    quoted = "|".join(map(re.escape, names))
    arabic = "|".join(re.escape(name.removeprefix("ال")) for name in names if re.search("[ء-ي]", name))
    return re.compile(rf"[“«](?:{quoted})[”»]|\b{PREFIXES}(?:{arabic or '(?!)'}){SUFFIXES}\b")


def _words(entry: FaqEntry) -> str:
    texts = (entry.question, entry.answer, entry.note, *(example.caption for example in entry.examples))
    return VOWEL_SIGNS.sub("", "\n".join(words for text in texts if text for words in text.root.values()))


def _in_play(entry: FaqEntry) -> set[str]:
    """The cards that its examples play or play against, not those that merely lie in a hand."""
    cards = set()
    for example in entry.examples:
        replay = example.replay
        cards |= {card for move in example.scenario.moves for card in move.played}
        cards |= {ruling.against for ruling in (*replay.events, replay.refusal) if ruling}
    return cards
