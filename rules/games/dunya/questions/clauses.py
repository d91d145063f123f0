"""The clauses of a question about Dunya Dawwara, and the cards and the pile that they describe."""

from collections.abc import Iterator
from itertools import pairwise, takewhile, zip_longest

from rules.engine import TableRules
from rules.engine.dunya.cards import CARDS, LIMITS, REQUESTS, is_number
from rules.engine.dunya.pile import known_requirement
from rules.search.answers import Clause, Grammar, Reading, Tokens, UnsureError
from rules.search.answers.grammar import ASIDE
from rules.search.answers.players import PLAYER_CLAUSES

MOST_TOGETHER = 8
JOINING = ("and", "with", "plus", "comma")
STAND_INS = {"any-draw": "draw2", "any-luck": "infinity"}
"""For "a draw card" and "a luck card", one that does nothing out of the ordinary."""

PHRASES = {
    "MAY": "can+ | forbidden",
    "CARD": "same? (number | card) same?",
    "COUNTED": "(spelt | number (cards | times)) of? CARD | number of? cards (together | of)+ CARD",
    "EQUAL": "(number | pair) of? numbers | COUNTED | pair (of | with)? CARD | CARD",
    "JOINED": "(and | with | plus | comma | and with) EQUAL",
    "CARDS": "together? only? face-up? EQUAL face-up? JOINED* (with? together | with pair)?",
    "PILE": "(on | in | with)? top? of? pile | top (on | of)? pile | of? top",
    "PLAY": "with? (play | played) | want play?",
    "THERE": "on-it | top | on pile | then",
    "REPLY": "(answer | cancel | send-back) (on | of | on-it | at-player)*",
}
GRAMMAR = Grammar(
    PHRASES,
    {
        # The pile, layer by layer.
        "pile": [
            "PILE (have | on-it | top | at | with | played | reached | only)* card:(EQUAL)",
            "played? card:(EQUAL) played? (on | in | top) top? of? pile",
            "card:(CARD) (top | there | played)",
            "after (played | play)? card:(EQUAL)",
            "(with | under) card:(card) played?",
            "there card:(EQUAL)",
            "with card:(number) there",
        ],
        "run": ["PILE have? cards:(number (comma | then) CARD ((comma | then)+ CARD)*) (top | on-it)?"],
        "base": ["(under | under-it)? card:(CARD) under?"],
        "laid": [
            "then? (played | hit) (on-it | at-player)* with? card:(EQUAL) (at-player | on-it | top | on pile)?",
            "card:(card) (played | hit)? at-player",
            "at-player card:(card)",
        ],
        "above": [
            "(then | on-it | of? top) there? played? card:(EQUAL) (top | on-it)?",
            "(with | and | comma) card:(EQUAL) played? (top | on-it)",
            "with top card:(CARD)",
        ],
        "below": ["(with | of)? under-it card:(CARD)", "with? card:(CARD) under-it"],
        "layers": [
            "(PILE (have | on-it)? | played | on | after)? card:(card) played? on lower:(CARD)",
            "(PILE (have | on-it)? | played) card:(number) on lower:(CARD)",
            "(PILE have? | on)? lower:(CARD) under card:(CARD)",
            "under card:(card) lower:(number)",
        ],
        "onto": ["on (pile (of | with | have | on-it | top)*)? card:(EQUAL) (on pile | pile | played)?"],
        "empty": [
            "on? (empty on? pile | pile empty | not there? empty on? pile)",
            "not there? cards? (in | on | with)+ pile",
        ],
        # The player.
        "hand": [
            "have+ (in-hand | ask)? only? cards:(CARDS) only? in-hand?",
            "not have only cards:(CARDS)",
            "cards:(CARDS) (in-hand | have)",
            "in-hand cards:(CARDS)",
        ],
        "turn": ["not? turn", "out-of-turn"],
        "drew": ["after? drew (pair | number cards?)?"],
        "took": ["after? took pile together?"],
        "face-up": ["(of | have)? face-up (on pile)?", "of on? pile"],
        "hand-left": [
            "have (cards | pair | spelt cards) (in-hand | have)?",
            "have have? (cards | hand)",
            "in-hand have? cards",
            "not hand-gone",
        ],
        "hand-gone": ["hand-gone", "not have cards? (in-hand | have | hand)"],
        "two-zones": ["(spelt | one-of) of? (in-hand | hand | have) and? (spelt | one-of)? of? (face-up | on? pile)"],
        ASIDE: [
            "not have (cards | number)? (higher | lower | enough)",
            "not have cards",
            "last-card",
            "instead",
            "not answer",
            "adds number?",
            "stack",
        ],
        # What is asked.
        "play": [
            "MAY PLAY* THERE? with? cards:(CARDS) (goes | PLAY)? together? THERE?",
            "(want | ask) play THERE? with? cards:(CARDS) THERE?",
            "play THERE? with? cards:(CARDS) THERE?",
            "cards:(CARDS) (MAY (PLAY | goes)? | goes) together? THERE?",
            "cards:(CARDS) play on lower:(CARD)",
            "goes THERE? cards:(CARDS) THERE?",
            "MAY? PLAY on lower:(CARD) with? cards:(CARDS)",
            "MAY? (covers | answer on? | beats) lower:(number) with cards:(CARDS)",
            "MAY? covers lower:(card) with cards:(CARDS)",
            "MAY lower:(CARD) covered cards:(CARDS)",
            "lower:(number) beaten (by | with | than) cards:(CARDS)",
            "MAY? cards:(CARDS) MAY? (covers | beats | answer) lower:(number)",
            "MAY PLAY cards:(CARDS) to (covers | beats) lower:(number)",
            "cards:(CARDS) enough (to (covers | beats) | on | play on) lower:(number)",
            "cards:(CARDS) adds lower:(number)",
            "MAY? PLAY on? (empty pile | pile empty) with cards:(CARDS)",
            "MAY includes lower:(CARD) with cards:(CARDS)",
            "MAY PLAY? cards:(CARDS) (on | after) lower:(CARD)",
            "PLAY cards:(CARDS) (on | after) lower:(CARD) MAY",
        ],
        "play-held": ["(MAY PLAY | MAY? goes | play | want play) (with? together | with pair)? THERE?", "MAY together"],
        "fine": ["MAY on-it?"],
        "bare": ["cards:(CARDS) (on | after) lower:(CARD) goes?"],
        "limit": [
            "lower:(card) (includes | can) with? cards:(number)",
            "(includes | can) lower:(card) with cards:(number)",
            "cards:(number) counts (under | with | on | of)? lower:(card)",
        ],
        "answer": [
            "MAY? want? REPLY request:(card)? back? (on-it | at-player)* (with | by) play? card:(EQUAL)",
            "MAY? REPLY (with | by) card:(CARD) (on | of)? request:(card)",
            "MAY? request:(card) MAY? REPLY (with | by) card:(CARD)",
            "MAY? (play | with)? card:(CARD) and? MAY? PLAY? REPLY back? request:(card)? back?",
            "MAY? REPLY card:(CARD) ((on | of)? request:(card))? back?",
            "MAY? card:(CARD) MAY REPLY? on request:(card) (answer | cancel)",
            "MAY card:(used) request:(card)? back?",
            "MAY card:(card) it back",
            "MAY request:(card) card:(used)",
            "MAY stack card:(card) (on request:(card) | on-it)?",
            "MAY stack (with | by) card:(CARD)",
            "MAY? card:(card) stack on request:(card)",
        ],
        "answer-held": ["MAY? REPLY back? (with it)?"],
        "take": ["(MAY | must)? take pile?"],
        "compare": ["MAY? card:(number) (beats | wins on? | (higher | lower) than) other:(number)"],
        **PLAYER_CLAUSES,
    },
    verbs=("play", "answer", "cancel", "take"),
)
PILE_CLAUSES = ("pile", "run", "base", "laid", "above", "below", "layers", "onto", "empty")


def cards_in(words: Tokens) -> tuple[str, ...]:
    """ "Two 4s and a 5" is three cards."""
    named = [word for word in words if word.value or not word.meanings.isdisjoint(("pair", *JOINING))]
    cards: list[str] = []
    copies = 1
    for word, following in zip_longest(named, named[1:]):
        if "with" in word and following and "pair" in following and following is named[-1] and cards[1:]:
            break  # «بجوج»: both of them.
        if "pair" in word and (not word.value or (following and following.value)):
            copies = 2
        elif "number" in word and following and following.value:
            copies = int(word.value)
        elif word.value:
            card = STAND_INS.get(word.value, word.value)
            if card not in CARDS or not 0 < copies <= MOST_TOGETHER:
                raise UnsureError
            cards += [card] * copies
            copies = 1
    return tuple(cards)


def piles(clauses: list[Clause], rules: TableRules) -> list[tuple[str, ...]]:
    """Each pile, bottom first, that the clauses may describe and that play could have made."""
    found: list[tuple[str, ...]] = [()]
    for clause in sorted(clauses, key=is_aimed):
        found = [each for pile in found for each in _with_layer(pile, clause)]
    return [pile for pile in dict.fromkeys(found) if _is_possible(pile, rules)]


def is_aimed(clause: Clause) -> bool:
    """Whether it tells of a request made of a player, which then lies on top of whatever else is told."""
    names_a_request = any(STAND_INS.get(word.value, word.value) in REQUESTS for word in clause["card"])
    return clause.kind == "laid" and names_a_request and ("at-player" in clause or "hit" in clause)


def is_well_told(reading: Reading) -> bool:
    """A card named alone is the pile only where the next words lay something on it, or ask about another card."""
    if "points" in reading:
        return False
    counts = [word for word, following in pairwise(reading.words) if "number" in word and "several" in following]
    if any(words[-1] is count for clause in reading.clauses for words in clause.kept.values() for count in counts):
        return False  # "I have 4 cards" names no card.
    for clause, following in zip_longest(reading.clauses, reading.clauses[1:]):
        if clause.kind == "laid" and following and following.kind == "onto" and reading.first("hand"):
            return False  # In "he put Six or More on a 15 and I have a 7", the 15 is beneath it: that is "layers".
        if (
            clause.kind == "hand-left"
            and following
            and following.kind in ("base", "play")
            and "pair" in clause.words[-1]
        ):
            return False  # «عندي حبتين 11» is two 11s.
        if clause.kind == "hand" and clause.words[-1].meanings == {"have"} and following and following.words[0].value:
            return False  # In "can the 9 have a 5 on top?", nobody holds the 9.
        if clause.kind == "pile" and "on" in clause.words[-1] and following and following.words[0].value:
            return False  # «3 فوق 10» is not "3 is on top; 10…".
        if clause.kind == "play" and following and following.kind == "above" and "top" not in following:
            return False  # In "can I play a 5, then a 9 on it", the 9 is not under the 5.
        if clause.kind == "base" and not (following and _builds_on(following)):
            is_alone = reading.all(*PILE_CLAUSES) == [clause] and not any(each["lower"] for each in reading.clauses)
            is_asked = following and following.kind in ("play", "hand", "answer") and "and" not in following.words[0]
            is_asked = is_asked or (following and following.kind == "hand" and clause["card"][-1].value in LIMITS)
            if not (is_alone and is_asked) or "together" in reading or "under" in clause:
                return False
            # With no pause, only a luck card before "can I" is the pile: in "does Stop cancel it?" it is the subject.
            is_subject = following and following.kind == "answer" and following.subject != "me"
            openers = ("comma", "ask", *(("me", "can", "have", "and") if "card" in clause and not is_subject else ()))
            if following and not (any(each in following.words[0] for each in openers) or _points_back(following)):
                return False
    return True


def _points_back(clause: Clause) -> bool:
    """«الخمسة ينحط عليها تسعة» names the pile first, and then plays "on it"."""
    before_the_cards = takewhile(lambda word: not word.value, clause.words)
    return clause.kind == "play" and any("on-it" in word or "then" in word for word in before_the_cards)


def _builds_on(clause: Clause) -> bool:
    return clause.kind in ("above", "below") or (clause.kind == "laid" and ("on-it" in clause or "then" in clause))


def _with_layer(pile: tuple[str, ...], clause: Clause) -> Iterator[tuple[str, ...]]:
    run = tuple(card for word in clause["cards"] for card in cards_in((word,)))
    cards = run + cards_in(clause["lower"]) + cards_in(clause["card"])
    if clause.kind == "empty":
        if pile:
            raise UnsureError
        yield ()
    elif clause.kind == "layers" and pile[-1:] == cards[:1]:
        yield pile + cards[1:]
    elif pile and cards == pile[-1:] and clause.kind == "onto":
        yield pile
    elif clause.kind in ("above", "laid", "run"):
        yield pile + cards
    elif clause.kind == "below" or ("was" in clause and "now" not in clause):
        yield cards + pile
    elif "top" in clause and "on" not in clause:
        yield pile + cards
    else:
        yield pile + cards
        yield cards + pile


def _is_possible(pile: tuple[str, ...], rules: TableRules) -> bool:
    return all(
        known_requirement(pile[:depth], rules).admits(card) for depth, card in enumerate(pile) if is_number(card)
    )
