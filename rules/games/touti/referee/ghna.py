"""An argument about a ghna: the contract, the suit, and then only what could still bar it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from rules.display import TableView
from rules.engine import UNKNOWN, Move, Options, Refused, Scenario
from rules.engine.touti import PUBLISHED, TOUTI, Contract, Ghna, Position, Refusal, ToutiRules, Trick
from rules.engine.touti.cards import SUITS
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS, PAIRS, announced, telling_bids
from rules.engine.touti.seats import team_of
from rules.games.touti.referee.play import Play, ToutiCase, unknown_hands
from rules.languages import LazyText, capfirst
from rules.referee.case import NO, OPEN, YES, Case
from rules.referee.topic import Answer, Question, World
from rules.wording import wording

ID = "ghna"
VISITOR, OPPONENT = "S", "W"
BID, SUIT, TRUMPS, MOMENT, EARLIER = "bid", "suit", "trumps", "moment", "earlier"
THEIRS = "theirs"
*LOW_BIDS, HIGHEST_THAT_MATTERS = telling_bids(PUBLISHED)


def _or_more(number: int) -> str:
    return _("%(number)d or more") % {"number": number}


or_more = lazy(_or_more, str)


# The first answer of each of the last two is the one that bars nothing.
ANSWERS: Mapping[str, Mapping[str, LazyText]] = {
    BID: {
        **{str(bid): str(bid) for bid in LOW_BIDS},
        str(HIGHEST_THAT_MATTERS): or_more(HIGHEST_THAT_MATTERS),
        THEIRS: gettext_lazy("The other team won the auction"),
    },
    SUIT: dict.fromkeys(SUITS, ""),
    TRUMPS: {YES: gettext_lazy("Yes"), NO: gettext_lazy("No")},
    MOMENT: {
        "won": gettext_lazy("Straight after a trick that my team won"),
        "lost": gettext_lazy("After a trick that the other team won"),
        "start": gettext_lazy("Before the first trick is over"),
        "led": gettext_lazy("We won a trick, but the next card has been led"),
        "second": gettext_lazy("We won a trick, and have announced another ghna on it"),
        "king": gettext_lazy("After its king was played"),
        "knight": gettext_lazy("After its knight was played"),
        "again": gettext_lazy("After announcing this same ghna before"),
    },
    EARLIER: {"0": gettext_lazy("None"), str(IN_PLAIN_SUIT): str(IN_PLAIN_SUIT), str(IN_TRUMPS): or_more(IN_TRUMPS)},
}
QUESTIONS = {
    BID: gettext_lazy("What is your team’s contract?"),
    SUIT: gettext_lazy("Which king and knight?"),
    TRUMPS: gettext_lazy("Is that the trump suit?"),
    MOMENT: gettext_lazy("When is it announced?"),
    EARLIER: gettext_lazy("How much ghna has your team announced already?"),
}
MOMENT_OF = {
    Refusal.GHNA_TRICK_LOST: "lost",
    Refusal.GHNA_BEFORE_A_TRICK: "start",
    Refusal.GHNA_AFTER_LEAD: "led",
    Refusal.GHNA_SAME_TRICK: "second",
    Refusal.GHNA_TWICE: "again",
    Refusal.GHNA_BY_DEFENDER: OPEN,
    Refusal.GHNA_NOT_HELD: OPEN,
}


class Announcement(Play):
    """The answers are all that there is to the case: its own position is never ruled on."""

    id = ID
    label = pgettext_lazy("what an argument is about", "A ghna")
    facts = ANSWERS

    def blank(self, options: Options) -> ToutiCase:
        return _case({}, options)

    def fits(self, case: ToutiCase) -> bool:
        return case.seat == VISITOR and not (case.moves or case.shown)

    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        return None

    def worlds(self, case: ToutiCase) -> Sequence[World[Position]]:
        if self.must_ask(case, case.position):
            return [World(case.position, (), {})]
        # What is refused at the best of moments is refused for a reason that was given, and no more need be asked.
        at_best = _worlds(case, at_best=True)
        return _worlds(case, at_best=False) if any(_counts(world, case.options) for world in at_best) else at_best

    def must_ask(self, case: ToutiCase, position: Position) -> str:
        return next((fact for fact in (BID, SUIT) if _given(case, fact) == OPEN), "")

    def question(self, case: ToutiCase, fact: str) -> Question:
        if fact == SUIT:
            answers = tuple(Answer(suit, capfirst(wording(TOUTI).suit(suit)), PAIRS[suit]) for suit in SUITS)
        else:
            answers = tuple(Answer(value, label) for value, label in ANSWERS[fact].items())
        lead = _("The contract is high enough for this ghna.") if fact == MOMENT else ""
        return Question(QUESTIONS[fact], fact, answers, lead=lead, given=_given(case, fact))

    def answered(self, case: ToutiCase) -> tuple[Question, ...]:
        return tuple(replace(self.question(case, fact), lead="") for fact in ANSWERS if _given(case, fact) != OPEN)

    def condition(self, fact: str, values: Sequence[str]) -> str:
        return _("If it is the trump suit:") if YES in values else _("If it is not the trump suit:")

    def attempts(self, position: Position, options: Options) -> Sequence[Move]:
        return ()

    def unseen_cards(self, position: Position) -> tuple[str, ...]:
        return ()

    def trimmed(self, case: ToutiCase, position: Position, table: TableView) -> TableView | None:
        return None


def case_of(position: Position, move: Move, options: Options) -> ToutiCase:
    """The answers that a whole table gives about an announcement."""
    suit, contract = move.args[0], position.contract
    facts = {SUIT: suit, TRUMPS: YES if suit == position.trump else NO, MOMENT: _moment(position, move, options)}
    if contract:
        facts[BID] = str(min(contract.bid, HIGHEST_THAT_MATTERS)) if contract.team == team_of(move.seat) else THEIRS
    if ToutiRules.of(options).ghna_cap:
        facts[EARLIER] = str(min(announced(position), IN_TRUMPS))
    return _case(facts, options)


def _moment(position: Position, move: Move, options: Options) -> str:
    outcome = TOUTI.apply(position, move, options)
    if not isinstance(outcome, Refused):
        return "won"
    clause = outcome.ruling.clause
    if clause is Refusal.GHNA_CARD_PLAYED:
        return "king" if PAIRS[move.args[0]][0] in outcome.ruling.cards else "knight"
    return next((moment for refusal, moment in MOMENT_OF.items() if refusal is clause), "won")


def _case(facts: Mapping[str, str], options: Options) -> ToutiCase:
    position = Position(unknown_hands(1), VISITOR, trump=SUITS[0])
    return Case(Scenario(TOUTI, position, (), options), ID, VISITOR, facts=facts)


def _given(case: ToutiCase, fact: str) -> str:
    return case.facts.get(fact, OPEN)


def _counts(world: World[Position], options: Options) -> bool:
    return TOUTI.allows(world.position, world.moves[0], options)


def _worlds(case: ToutiCase, *, at_best: bool) -> list[World[Position]]:
    def values(fact: str) -> list[str]:
        if (given := _given(case, fact)) != OPEN:
            return [given]
        return list(ANSWERS[fact])[: 1 if at_best and fact != TRUMPS else None]

    names = {VISITOR: _("this player"), OPPONENT: _("an opponent")}
    moves = (Move(VISITOR, "ghna", (case.facts[SUIT],)),)
    supposed = (dict(zip(ANSWERS, each, strict=True)) for each in product(*map(values, ANSWERS)))
    return [World(_position(facts), moves, names, facts) for facts in supposed]


def _position(facts: Mapping[str, str]) -> Position:
    """Only who won a trick matters here, so each is a single unknown card led by its winner."""
    suit, moment = facts[SUIT], facts[MOMENT]
    trump, *plain = (each for each in SUITS if each != suit)
    gone = dict(zip(("king", "knight"), PAIRS[suit], strict=True)).get(moment, UNKNOWN)
    earlier = [Ghna(VISITOR, each, 1) for each in plain[: int(facts[EARLIER]) // IN_PLAIN_SUIT]]
    tricks = (Trick(VISITOR, (gone,)), Trick(OPPONENT if moment == "lost" else VISITOR, (UNKNOWN,)))
    latest = {"again": [Ghna(VISITOR, suit, 1)], "second": [Ghna(VISITOR, trump, len(tricks))]}.get(moment, [])
    table = Position(
        hands=unknown_hands(1),
        turn=VISITOR,
        contract=Contract(OPPONENT, HIGHEST_THAT_MATTERS)
        if facts[BID] == THEIRS
        else Contract(VISITOR, int(facts[BID])),
        trump=suit if facts[TRUMPS] == YES else trump,
        trick=(UNKNOWN,) if moment == "led" else (),
        tricks=() if moment == "start" else tricks,
        ghnas=(*earlier, *latest),
    )
    return replace(table, hands=table.hands_with(VISITOR, tuple(card for card in PAIRS[suit] if card != gone)))
