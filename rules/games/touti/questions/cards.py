"""The cards that a question names, and which of two wins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from django.utils.translation import gettext as _

from rules.engine import UNKNOWN, Move, Scenario, TableRules
from rules.engine.touti import TOUTI, Position
from rules.engine.touti.cards import RANKS, SUITS, card_of, suit_of, winning_card
from rules.languages import capfirst
from rules.search.answers import Answer, Clause, Finding, Reading, Token, Tokens, UnsureError
from rules.search.answers.vocabulary import FILLER
from rules.wording import wording

TRUMPS, PLAIN, OTHER = "trumps", "plain", "other"
"""Ways of giving a suit without naming it."""
COMPARISONS = ("compare", "wins", "wins-over", "which")


@dataclass(frozen=True)
class Named:
    """A card as it was typed."""

    rank: int
    suit: str = ""


def comparing(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "Does the king beat the 3?", with whatever is said of trumps and the lead."""
    asked = reading.all(*COMPARISONS)
    if len(asked) != 1 or not reading.has_only(*COMPARISONS, "trump", "led", "suits", "laid", "hand", "facing"):
        return
    if "points" in reading or any(map(_is_a_count, pairwise(reading.words))):
        return  # "Does the ace take 11 points?"
    question, laid = _right_way_round(asked[0]), reading.all("laid", "hand", "facing")
    if (facing := reading.first("facing")) and (
        laid[1:] or question["other"] or reading.first("facing", *COMPARISONS) is not facing
    ):
        return
    told = [card for card, _who in _told(laid)]
    pair = _rivals(question, laid)
    if len(pair) != 2 or any(each.rank not in RANKS for each in pair):
        return
    (card, other), trump, assumed = with_suits(pair, reading)
    led = _suit_said(reading, "led")
    if facing and "cut" in facing and not trump:
        raise UnsureError
    if facing and not led and ("played" in facing or "cut" in facing):
        led = suit_of(card if told[1] == pair[0] else other)
        assumed.append(_("The trick was led in %(suit)s.") % suit_blank(led))
    if (
        not led
        and laid
        and laid[0].kind == "laid"
        and "cut" not in laid[0]
        and (laid[0].subject != "me" or laid[1:] or "led" in laid[0])
    ):
        led = suit_of(card if told[0] == pair[0] else other)
        assumed += [] if "led" in laid[0] else [_("The trick was led in %(suit)s.") % suit_blank(led)]
    is_reversed = any(word in question for word in ("lower", "loses", "beaten"))
    findings = list(_tricks(card, other, trump, led, rules))
    if (pair[0].suit == TRUMPS) != (pair[1].suit == TRUMPS) and "" in (pair[0].suit, pair[1].suit):
        assumed.append(_("The other card is not a trump."))
    blanks = {"card": wording(TOUTI).cards((card,)), "other": wording(TOUTI).cards((other,))}
    if is_reversed:
        answer = Answer(_("Does %(card)s lose to %(other)s?") % blanks, tuple(map(Finding.reversed, findings)))
    else:
        answer = Answer(_("Does %(card)s beat %(other)s?") % blanks, tuple(findings))
    answer = with_trumps(answer, trump)
    if question.kind == "which":
        if answer.verdict == "depends":
            raise UnsureError
        winner = capfirst(blanks["card" if answer.verdict == "yes" else "other"])
        answer = replace(answer, question=_("Which wins: %(card)s or %(other)s?") % blanks, choice=winner)
    yield answer.showing(("", (card, other))).assuming(*assumed)


def _is_a_count(words: tuple[Token, Token]) -> bool:
    return "number" in words[0] and ("several" in words[1] or "trick" in words[1])


def _right_way_round(question: Clause) -> Clause:
    """In «الري ياكله التريس» the card that acts comes after the verb."""
    if "object" not in question or not question["other"]:
        return question
    first = next(word for word in question.words if "object" in word or word.value)
    if question["card"] and "object" in first:
        raise UnsureError
    return replace(question, kept={"card": question["other"], "other": question["card"]})


def _told(laid: list[Clause]) -> list[tuple[Named, str]]:
    """Each card, and whose it is."""
    halves = []
    for clause in laid:
        rival = clause["other"]
        halves.append(
            replace(clause, words=tuple(takewhile(lambda word: not word.value, clause.words))) if rival else clause
        )
        halves += [Clause(clause.kind, rival, {"card": rival})] if rival else []
    return [(card, half.subject) for half in halves for card in named_in(half["card"] + half["cards"])]


def _rivals(question: Clause, laid: list[Clause]) -> list[Named]:
    """The card asked about, then the other. "He led the ace of cups: does my 3 beat the ace?" names two, not three."""
    told = _told(laid)
    mine, theirs = (
        [
            next((each for each, _who in told if card in (each, Named(each.rank))), card)
            for card in named_in(question[part])
        ]
        for part in ("card", "other")
    )
    rest = [(card, who) for card, who in told if card not in mine + theirs]
    if not (mine or theirs):  # "Do I win?"
        mine = [card for card, who in rest if who and who == question.subject]
        return mine + [card for card, _who in rest if card not in mine] if len(mine) == 1 else []
    if not mine and any(who == "they" for _card, who in rest):
        return []
    return [*(mine or [card for card, _who in rest]), *theirs, *(card for card, _who in rest if mine)]


def _tricks(card: str, other: str, trump: str, led: str, rules: TableRules) -> Iterator[Finding]:
    """Whether `card` beats `other`, for each way in which trumps and the lead could matter."""
    suits = list(dict.fromkeys((suit_of(card), suit_of(other))))
    neither = another_suit(*suits)
    if led and led not in suits and trump not in suits:
        raise UnsureError  # A third card is winning.
    for trumps in [trump] if trump else [neither, *suits] if suits[1:] else [neither]:
        leads = [led] if led in suits else suits[-1:] if trumps in suits else suits
        for lead in leads:
            first, second = (other, card) if suit_of(other) == lead else (card, other)
            position = Position(((UNKNOWN,), (), (second,), (UNKNOWN,)), "S", trump=trumps, trick=(first,))
            citation = "trick-winner.highest" if suits[1:] else "card-order.ranks"
            finding = Finding.of_statement(TOUTI, citation, holds=winning_card((first, second), trumps) == card)
            if trumps in suits:
                condition = _("If trumps are %(suit)s") % suit_blank(trumps)
            elif trump:
                condition = _("If the lead was in %(suit)s") % suit_blank(lead)
            else:
                condition = _("If neither is a trump, and the lead was in %(suit)s") % suit_blank(lead)
            yield finding.at(Scenario(TOUTI, position, (Move("S", "play", (second,)),), rules)).when(condition)


def named_in(words: Tokens) -> list[Named]:
    """In "king and knight of cups" both are cups."""
    if twins := next((word for word in words[1:] if "ranks" in word), None):  # "Two kings".
        count = next(word for word in words if FILLER not in word)
        return [Named(int(twins.value)), Named(int(twins.value), OTHER)] if count.value in ("", "2") else [Named(0)]
    places = [place for place, word in enumerate(words) if "rank" in word or "number" in word]
    if not places:
        return []
    is_suit_first = bool(suit_in(words[: places[0]]))
    bounds = [0, *(place + 1 for place in places[:-1])] if is_suit_first else places
    suits = [suit_in(words[start:end]) for start, end in zip(bounds, [*bounds[1:], len(words)], strict=True)]
    return [Named(int(words[place].value), suit or max(suits)) for place, suit in zip(places, suits, strict=True)]


def suit_in(words: Tokens) -> str:
    return next((word.value for word in words if "suit" in word), TRUMPS if any("trump" in w for w in words) else "")


def _suit_said(reading: Reading, kind: str) -> str:
    suits = {suit_in(clause["suit"]) for clause in reading.all(kind)}
    if kind == "trump":  # "The 4 of cups, trumps".
        for words in (words for clause in reading.clauses for words in clause.kept.values()):
            suits |= {one.value for one, two in pairwise(words) if "suit" in one and "trump" in two}
    if len(suits) > 1 or not suits <= set(SUITS):
        raise UnsureError
    return min(suits, default="")


def with_suits(pair: list[Named], reading: Reading) -> tuple[tuple[str, ...], str, list[str]]:
    """The two cards, trumps if they are known, and what had to be assumed."""
    trump, said = _suit_said(reading, "trump"), [card.suit for card in pair]
    named = [suit for suit in said if suit in SUITS]
    assumed = []
    if TRUMPS in said and not trump:
        trump = another_suit(*named)
        assumed += [_("The card in %(suit)s is not a trump.") % suit_blank(named[0])] if named else []
    elif PLAIN in said and not trump and named:
        raise UnsureError
    plain = another_suit(trump, *named)
    suits = [trump if suit == TRUMPS else suit if suit in SUITS else "" for suit in said]
    is_apart = "two-suits" in reading or OTHER in said or (PLAIN in said and said[0] != said[1])
    if is_apart or (TRUMPS in said and "same-suit" not in reading):
        suits = [suits[0] or plain, suits[1] or another_suit(trump, suits[0] or plain)]
    elif "" in suits:
        if named and trump in named and "same-suit" not in reading:
            raise UnsureError
        suits = [max(suits) or (plain if PLAIN in said else _suit_said(reading, "led") or plain)] * 2
        assumed += [] if "same-suit" in reading else [_("Both cards are of one suit.")]
    cards = tuple(card_of(card.rank, suit) for card, suit in zip(pair, suits, strict=True))
    if cards[0] == cards[1] or ("same-suit" in reading and suits[0] != suits[1]):
        raise UnsureError
    return cards, trump, assumed


def with_trumps(answer: Answer, trump: str) -> Answer:
    said = _("Trumps are %(suit)s.") % suit_blank(trump) if trump else ""
    return replace(answer, question=f"{said} {answer.question}".lstrip())


def another_suit(*taken: str) -> str:
    return next(suit for suit in SUITS if suit not in taken)


def suit_blank(suit: str) -> dict[str, str]:
    return {"suit": wording(TOUTI).suit(suit)}
