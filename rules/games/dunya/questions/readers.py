"""Each kind of question about Dunya Dawwara, made into a table for the engine."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Self

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import UNKNOWN, Move, Scenario, TableRules
from rules.engine.dunya import DUNYA, Player, Position, Request, TablePlay
from rules.engine.dunya.cards import (
    AIMED_AT_ANYONE,
    AIMED_AT_NEXT,
    ANSWERS,
    BOTTOM_UP,
    DENY,
    DRAWS,
    GIFT,
    GIVE_PILE,
    LIMITS,
    NUMBERS,
    PLAY_TABLE,
    REQUESTS,
    STOP,
    VALUES,
    is_luck,
    is_number,
)
from rules.engine.dunya.pile import known_requirement
from rules.games.dunya.questions.clauses import PILE_CLAUSES, STAND_INS, cards_in, is_aimed, is_well_told, piles
from rules.search.answers import Answer, Clause, Finding, Reading, UnsureError
from rules.wording import wording

YOU, OTHER = "A", "B"
PLAYS = ("play", "play-held", "bare", "limit")
SEAT_CLAUSES = ("hand", "turn", "took", "face-up", "hand-left", "hand-gone", "two-zones")
UNSEEN = (UNKNOWN,) * 4
Cards = tuple[str, ...]


@dataclass(frozen=True)
class Seat:
    """What is said of the player, beside the cards."""

    rules: TableRules
    is_forbidden_asked: bool = False
    on_turn: bool = True
    has_just_taken: bool = False
    face_up: int = 0
    """How many of the cards come from the table."""
    has_hand: bool = False
    has_drawn: bool = False
    stand_in: str = ""
    """The card that we chose for "a luck card"."""
    pending: TablePlay | None = None

    @classmethod
    def told(cls, reading: Reading, rules: TableRules, asker: str, cards: Cards) -> Self:
        took = [each.subject or asker for each in reading.all("took")]
        turns = [(each, _whose_turn(each)) for each in reading.all("turn")]
        if len(set(took)) > 1 or any("not" in each and whose not in ("", asker) for each, whose in turns):
            raise UnsureError
        if reading.first("hand-left") and reading.first("hand-gone"):
            raise UnsureError
        is_out = any("not" in each or "out-of-turn" in each or whose not in ("", asker) for each, whose in turns)
        return cls(
            rules,
            "forbidden" in reading,
            on_turn=not is_out and asker not in took,
            has_just_taken=asker in took,
            face_up=1
            if reading.first("two-zones")
            else len(cards)
            if "face-up" in reading or reading.first("face-up")
            else 0,
            stand_in=next((STAND_INS[word.value] for word in reading.words if word.value in STAND_INS), ""),
            has_hand=bool(reading.first("hand-left")),
        )

    def scenario(self, cards: Cards, pile: Cards, move: Move, request: Request | None = None) -> Scenario[Position]:
        hand, up = cards[self.face_up :], cards[: self.face_up] or UNSEEN
        if self.has_hand and not hand:
            hand = (next(card for card in NUMBERS if card not in cards),)
        players = (Player(YOU, hand, up, UNSEEN), Player(OTHER, UNSEEN, UNSEEN, UNSEEN))
        return Scenario(
            DUNYA,
            Position(players, YOU if self.on_turn else OTHER, pile, UNSEEN, request or self.pending),
            (move,),
            self.rules,
        )

    def plays(self, cards: Cards, pile: Cards, request: Request | None = None) -> Finding:
        scenario = self.scenario(cards, pile, Move(YOU, "play", cards), request)
        finding = _ruled(scenario)
        if self.has_just_taken:
            return Finding.of_statement(DUNYA, "after-take.next", holds=finding.holds).at(scenario)
        return finding

    def asks(self, deed: str, findings: list[Finding], cards: Cards) -> Answer:
        parts = [deed]
        if self.face_up:
            parts.append(_("from your face-up cards") if not cards[self.face_up :] else _("from both hand and table"))
        if self.face_up and self.has_hand:
            parts.append(_("while you still hold a hand"))
        if not self.on_turn:
            parts.append(_("just after taking the pile") if self.has_just_taken else _("out of turn"))
        answer = Answer.on_deed(" ".join(parts), findings, forbidden=self.is_forbidden_asked)
        if self.stand_in:
            example = wording(DUNYA).cards((self.stand_in,))
            answer = answer.assuming(
                _("%(card)s is our example of the card that you did not name.") % {"card": example}
            )
        return answer.assuming(_("Your hand is empty.") if self.face_up == len(cards) and not self.has_hand else "")


def playing(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "Can I play a 7 on a 9?", however the cards and the pile are told."""
    asked = reading.all(*PLAYS)
    if asked[1:] or not (
        reading.has_only(*PILE_CLAUSES, *SEAT_CLAUSES, *PLAYS, "fine", "drew") and is_well_told(reading)
    ):
        return
    cards, layers = _card_and_pile(reading, asked[0] if asked else None)
    if not cards or not (layers or cards[1:] or reading.first(*SEAT_CLAUSES[1:])):
        return
    if _is_a_verb(reading, cards[0]) or _may_be_other_cards(reading, cards):
        raise UnsureError
    asker = (asked[0].subject if asked else "") or "me"
    seat = Seat.told(reading, rules, asker, cards)
    if not (layers or cards[1:] or reading.first("took")) and seat.on_turn and not (seat.face_up and seat.has_hand):
        return
    is_facing = any(map(is_aimed, layers))
    if any(cards_in(each["card"]) == (PLAY_TABLE,) for each in layers) and seat.face_up:
        own = [each for each in layers if cards_in(each["card"]) == (PLAY_TABLE,) and each.subject == "me"]
        if not own:
            raise UnsureError
        layers = [*(each for each in layers if each not in own), replace(own[0], kind="above")]
        seat = replace(seat, pending=TablePlay())
    for pile in [()] if reading.first("took") else piles(layers, rules):
        top = pile[-1] if pile else ""
        if drew := reading.first("drew"):
            if top not in DRAWS or drew.subject == "they":
                raise UnsureError
            yield _play_on(cards, pile, replace(seat, has_drawn=True))
        elif top in REQUESTS and (is_facing or cards[0] in ANSWERS or {top, cards[0]} <= DRAWS.keys()):
            yield _answer_to_request(cards, pile, seat)
        else:
            answer = _play_on(cards, pile, seat)
            is_allowed = answer.verdict != ("yes" if seat.is_forbidden_asked else "no")
            if is_allowed and asked and asker == "me" and is_number(top) and _is_own(layers[-1]):
                raise UnsureError  # "I played a 5: can I play a 7?" may be asked of one turn.
            yield answer if layers or reading.first("took") else answer.assuming(_("The pile is empty."))


def answering(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "Does Request Denied cancel Stop?"."""
    asked = reading.all("answer", "answer-held")
    if len(asked) != 1 or not reading.has_only(
        "answer", "answer-held", "fine", "laid", "pile", "base", "onto", *SEAT_CLAUSES
    ):
        return
    question = asked[0]
    cards, requests = cards_in(question["card"]) or _held(reading), cards_in(question["request"])
    if requests and _is_turned_round(question):
        cards, requests = requests, cards
    told = tuple(each for clause in reading.all(*PILE_CLAUSES) for each in cards_in(clause["card"]))
    if len(set(cards)) != 1 or len({*told, *requests}) != 1 or told[1:] or not is_well_told(reading):
        return
    if any("with" in each.words[0] for each in reading.all("pile")):
        return  # "Can I cancel Stop with Five or Less?" tells no pile.
    card, request = cards[0], (told + requests)[0]
    if card == request and not (requests or "with" in question or "stack" in question):
        return  # "He played Stop: can I cancel Stop?"
    verbs = [word for word in question.words if word not in question["card"] + question["request"]]
    is_sent_back = any("send-back" in word or "back" in word for word in verbs)
    if any(word.value == "any-luck" for word in reading.words) or (is_sent_back and card == DENY):
        raise UnsureError
    if "stack" in question and not {card, request} <= DRAWS.keys():
        raise UnsureError
    seat = Seat.told(reading, rules, question.subject or "me", cards)
    if request in REQUESTS:
        yield _answer_to_request(cards, (request,), seat)
    elif request in LIMITS:
        if card not in ANSWERS or seat != Seat(rules) or not any("cancel" in word for word in verbs):
            raise UnsureError
        yield _limit_lifted(card, request, rules)


def taking(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "The pile is 9 and I have a 7: must I take it?"."""
    asked, held, layers = reading.all("take"), _held(reading), reading.all(*PILE_CLAUSES)
    if len(asked) != 1 or not (
        held and layers and reading.has_only(*PILE_CLAUSES, "hand", "take") and is_well_told(reading)
    ):
        return
    for pile in piles(layers, rules):
        if not known_requirement(pile, rules).card or pile[-1] in (*REQUESTS, BOTTOM_UP):
            raise UnsureError
        take = Seat(rules).scenario(held, pile, Move(YOU, "take"))
        blanks = {"hand": wording(DUNYA).cards(held), "pile": _pile_in_words(pile)}
        if "can" in asked[0] or "forbidden" in asked[0]:
            deed = _("take the pile, holding %(hand)s against %(pile)s") % blanks
            answer = Answer.on_deed(deed, [_ruled(take)], forbidden="forbidden" in reading)
        else:
            plays = [move for move in DUNYA.legal(take.position, rules) if move.played]
            if plays and "must" not in asked[0] and _ruled(take).holds:  # "Do I take it?", where one may choose.
                raise UnsureError
            finding = _ruled(replace(take, moves=(plays[0],))).reversed() if plays else _ruled(take)
            answer = Answer(_("Must you take the pile, holding %(hand)s against %(pile)s?") % blanks, (finding,))
        yield answer.showing(*_rows(held, pile)).assuming(_("You hold no other card."))


def comparing(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "Does a 9 beat a 7?" asks here whether it can be played on it."""
    if [clause.kind for clause in reading.clauses] == ["compare"]:
        (question,) = reading.clauses
        card, other = cards_in(question["card"]) + cards_in(question["other"])
        if card == other or "forbidden" in question or not is_well_told(reading):
            raise UnsureError
        if _is_turned_round(question):
            card, other = other, card
        if "lower" in question:
            finding = Seat(rules).plays((card,), (other,)).reversed()
            text = _("Is %(card)s too low to play on %(pile)s?") % {"card": card, "pile": other}
            yield Answer(text, (finding,)).showing(*_rows((card,), (other,)))
        else:
            yield _play_on((card,), (other,), Seat(rules))


def _card_and_pile(reading: Reading, question: Clause | None) -> tuple[Cards, list[Clause]]:
    """The cards to be played, none if that is not what is asked, and the clauses that tell the pile."""
    layers, held = reading.all(*PILE_CLAUSES), _held(reading)
    if question and question["cards"]:
        cards = cards_in(question["cards"])
        if _is_misread(question, cards, held) or (question.kind == "bare" and (layers or held)):
            return (), []
        if held and not set(cards) <= set(held):
            return (), []  # "We have a 9 under Request Denied" is no hand.
        if "empty" in question:
            layers.append(Clause("empty", (), {}))
        if question["lower"]:
            place = sum(each in layers for each in reading.clauses[: reading.clauses.index(question)])
            layers.insert(place, Clause("onto", (), {"card": question["lower"]}))
        return cards, layers
    if held:
        if any("there" in word for clause in reading.all("hand") for word in clause["cards"][1:]):
            return (), []  # "I have a 14 and there is a 9."
        if len(set(held)) > 1 and "together" not in reading:
            raise UnsureError
        return held, layers
    if not question and reading.first("fine"):  # "He played a 7 on a 9. Is that allowed?"
        is_built_on = [each.kind for each in layers] == ["base", "above"] and "on-it" in layers[1]
        if layers[1:] and (layers[-1].kind == "laid" or (is_built_on and reading.clauses[-1].kind == "fine")):
            return cards_in(layers[-1]["card"]), layers[:-1]
        if [each.kind for each in layers] == ["laid", "onto"]:
            return cards_in(layers[0]["card"]), layers[1:]
    return (), []


def _is_misread(question: Clause, cards: Cards, held: Cards) -> bool:
    joining = {meaning for word in question["cards"] for meaning in word.meanings}
    if held[1:] and "with" in question and "pair" in question["cards"][-1]:
        return True  # «بجوج» is "both", and no card.
    if "object" in question or (cards[1:] and "covers" in question and not question["lower"] and "with" in joining):
        return True  # "Can I follow a 6 with a 14?" plays one card.
    if "adds" in question and not cards[1:]:
        return True
    if question.kind == "limit":
        return cards_in(question["lower"])[0] not in LIMITS
    if len(set(cards)) == 1 or "together" in question:
        return False
    if "with" in joining and (any(map(is_luck, cards)) or "pile" in question):
        return True  # "A 4 with infinity on top" tells the pile.
    return joining.isdisjoint(("and", "with", "plus"))  # "Five or Less, is a 5 allowed?"


def _may_be_other_cards(reading: Reading, cards: Cards) -> bool:
    """One card where several are spoken of, or several with no telling which is face up."""
    if cards[1:]:
        return "face-up" in reading and "in-hand" in reading and not reading.first("face-up", "two-zones")
    is_together = any("together" in each for each in reading.all(*PLAYS)) and not reading.first("took")
    return is_together or bool(reading.first("two-zones"))


def _is_a_verb(reading: Reading, card: str) -> bool:
    """ "Can I draw 2 on a 9?" and "can I stop on a 9?" may name no card."""
    if card not in (*DRAWS, STOP) or any(verb in reading for verb in ("play", "played", "goes", "have")):
        return False
    before = list(takewhile(lambda word: word.value != card, reading.words))
    if "can" not in reading:
        return bool(before)
    return any("can" in word for word in before) and "me" in before[-1]


def _is_own(layer: Clause) -> bool:
    return "played" in layer and layer.subject == "me" and "at-player" not in layer and "they" not in layer


def _is_turned_round(question: Clause) -> bool:
    """In «قف يلغيها طلبك مرفوض» the card that acts is the second."""
    if "object" not in question or "with" in question:
        return False
    order = ["object" in word for word in question.words if "object" in word or word.value]
    if order != [False, True, False]:
        raise UnsureError
    return True


def _whose_turn(clause: Clause) -> str:
    """In «وهو مو دوري» the owner is in the last word."""
    return next((who for word in reversed(clause.words) for who in ("me", "they") if who in word), "")


def _held(reading: Reading) -> Cards:
    return tuple(card for clause in reading.all("hand") for card in cards_in(clause["cards"]))


def _play_on(cards: Cards, pile: Cards, seat: Seat) -> Answer:
    on = partial(seat.plays, cards)
    top, assumed = pile[-1] if pile else "", []
    if GIVE_PILE in pile or (is_number(cards[0]) and BOTTOM_UP in pile and not is_number(top)):
        raise UnsureError  # These two change the pile, so it is not as it was told.
    findings = [on(pile)]
    if pile and is_number(cards[0]) and findings[0].holds and not known_requirement(pile, seat.rules).card:
        number = cards[0]
        findings = [on((number, *pile)).when(_("If the number beneath is %(card)s or lower") % {"card": number})]
        if higher := NUMBERS[VALUES[number] :]:
            findings.append(on((higher[0], *pile)).when(_("If the number beneath is higher")))
        assumed.append(_("No limit lies beneath."))
    if top in AIMED_AT_NEXT and not pile[1:] and seat.on_turn and not seat.has_drawn:
        if is_luck(cards[0]):
            findings = [findings[0].when(_("Once it has been dealt with"))]
        findings.insert(0, on(pile, _request(top)).when(_("While it is still aimed at you")))
    elif top in (*REQUESTS, PLAY_TABLE) and not seat.pending:
        assumed.append(_("%(card)s has already been dealt with.") % {"card": wording(DUNYA).cards((top,))})
    blanks = {"cards": wording(DUNYA).cards(cards), "pile": _pile_in_words(pile)}
    deed = (_("play %(cards)s together on %(pile)s") if cards[1:] else _("play %(cards)s on %(pile)s")) % blanks
    return seat.asks(deed, findings, cards).showing(*_rows(cards, pile)).assuming(*assumed)


def _answer_to_request(cards: Cards, pile: Cards, seat: Seat) -> Answer:
    words, request = wording(DUNYA), pile[-1]
    if seat.has_just_taken or not (seat.on_turn or request in AIMED_AT_ANYONE):
        raise UnsureError
    seat = replace(seat, on_turn=True)  # Whoever faces a request acts at once.
    lying = (*pile[:-1], UNKNOWN) if request == GIVE_PILE else pile
    finding = seat.plays(cards, lying, _request(request))
    deed = _("answer %(request)s with %(cards)s") % {"request": words.cards((request,)), "cards": words.cards(cards)}
    return (
        seat.asks(deed, [finding], cards)
        .showing((pgettext("cards shown", "Yours"), cards), (pgettext("cards shown", "The request"), (request,)))
        .assuming(_("The request is aimed at you, and you have not yet accepted it."))
    )


def _limit_lifted(card: str, limit: str, rules: TableRules) -> Answer:
    words, scenario = wording(DUNYA), Seat(rules).scenario((card,), (limit,), Move(YOU, "play", (card,)))
    played = scenario.replay()
    lifted = known_requirement(played.position.pile, rules).card != limit
    if card == DENY:
        finding = Finding.of_ruling(DUNYA, played.events[-1], holds=lifted, viewer=YOU, names=_names())
    else:
        finding = Finding.of_statement(DUNYA, "reflect.no-value", holds=lifted)
    question = _("Does %(card)s cancel %(limit)s?") % {"card": words.cards((card,)), "limit": words.cards((limit,))}
    return Answer(question, (finding.at(scenario),)).showing(*_rows((card,), (limit,)))


def _request(card: str) -> Request:
    return Request(card, OTHER, YOU, UNKNOWN if card == GIFT else "")


def _names() -> dict[str, str]:
    return {OTHER: _("the other player")}


def _ruled(scenario: Scenario[Position]) -> Finding:
    return Finding.of_move(scenario, _names())


def _rows(cards: Cards, pile: Cards) -> tuple[tuple[str, Cards], ...]:
    return (pgettext("cards shown", "Yours"), cards), (pgettext("cards shown", "The pile"), pile)


def _pile_in_words(pile: Cards) -> str:
    if not pile:
        return _("an empty pile")
    top = wording(DUNYA).cards(pile[-1:])
    if not pile[1:]:
        return top
    return _("%(top)s with %(rest)s beneath") % {"top": top, "rest": wording(DUNYA).cards(pile[-2::-1])}
