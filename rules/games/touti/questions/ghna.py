"""Whether two cards are a ghna, and whether it counts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import UNKNOWN, Move, Scenario, TableRules
from rules.engine.touti import TOUTI, Contract, Position, ToutiRules, Trick
from rules.engine.touti.cards import KING, KNIGHT, RANKS, card_of, rank_of, suit_of
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS, telling_bids, worth
from rules.engine.touti.seats import SEATS
from rules.games.touti.questions.cards import PLAIN, Named, another_suit, named_in, suit_in, with_suits, with_trumps
from rules.games.touti.questions.clauses import bidder_in
from rules.search.answers import Answer, Clause, Finding, Reading, UnsureError
from rules.search.answers.vocabulary import FILLER
from rules.wording import wording

ASKING = ("pair", "announce")
THRESHOLDS = {IN_PLAIN_SUIT: "ghna-threshold.twenty-from-80", IN_TRUMPS: "ghna-threshold.forty-from-90"}
FACTS = ("hand", "laid", "trump", "suits", "contract", "timing", "announced", "fine", "defending", "declaring")


@dataclass(frozen=True)
class Claim:
    """South's announcement. Whatever the question leaves out is as a ghna needs it."""

    cards: tuple[str, ...]
    bid: int | None
    is_defending: bool
    before_a_trick: bool
    after_a_lost_trick: bool
    with_partner: str
    """One of the cards, if partner holds it."""
    played: str
    """One of the cards, if it is gone."""

    def scenario(self, trump: str, rules: ToutiRules) -> Scenario[Position]:
        winner = "E" if self.after_a_lost_trick else "S"
        suit = suit_of(self.played) if self.played else another_suit(*map(suit_of, self.cards))
        low_cards = [card_of(rank, suit) for rank in RANKS[-len(SEATS) :]]
        tricks = () if self.before_a_trick else (Trick(winner, (self.played or low_cards[0], *low_cards[1:])),)
        unseen = (UNKNOWN, UNKNOWN)
        own = tuple(UNKNOWN if card in (self.with_partner, self.played) else card for card in self.cards)
        contract = Contract("E" if self.is_defending else "S", self.bid or telling_bids(rules)[-1])
        hands = ((self.with_partner or UNKNOWN, UNKNOWN), unseen, own, unseen)
        position = Position(hands, winner, contract=contract, trump=trump, tricks=tricks)
        return Scenario(TOUTI, position, (Move("S", "ghna", (suit_of(self.cards[0]),)),), rules)

    def deed(self, points: int, *, named: bool) -> str:
        words = wording(TOUTI)
        blanks = {"cards": words.cards(self.cards), "points": points, "bid": self.bid}
        parts = [(_("announce %(points)d with %(cards)s") if points else _("announce a ghna with %(cards)s")) % blanks]
        if not named:
            parts = [_("announce a ghna of %(points)d") % blanks if points else _("announce a ghna")]
        if self.bid:
            parts.append(_("at a contract of %(bid)d") % blanks)
        if self.is_defending:
            parts.append(_("as a defender"))
        if self.before_a_trick or self.after_a_lost_trick:
            parts.append(_("before winning a trick") if self.before_a_trick else _("after losing a trick"))
        if self.with_partner:
            parts.append(_("when your partner holds %(card)s") % {"card": words.cards((self.with_partner,))})
        if self.played:
            parts.append(_("after playing %(card)s") % {"card": words.cards((self.played,))})
        return " ".join(parts)


def announcing(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    asked = reading.all(*ASKING)
    if not reading.has_only(*ASKING, *FACTS) or not (asked or (reading.first("announced") and reading.first("fine"))):
        return
    if any(reading.all(kind)[1:] for kind in (*ASKING, "contract", "timing", "laid")):
        return
    worths = {points for clause in reading.clauses if (points := clause.number("worth"))}
    named = _pair(reading)
    if not worths <= {IN_PLAIN_SUIT, IN_TRUMPS} or len(named) != 2 or any(card.rank not in RANKS for card in named):
        return
    contract, timing, laid = reading.first("contract"), reading.first("timing"), reading.first("laid")
    bid, table = contract.number("bid") if contract else None, ToutiRules.of(rules)
    if not ("ghna" in reading or worths or (contract and _held(reading)) or any("announce" in each for each in asked)):
        return
    if bid in (IN_PLAIN_SUIT, IN_TRUMPS) or not (bid or timing or laid or _held(reading) or _is_defending(reading)):
        return
    if len(worths) > 1 or (bid and bid not in table.bids) or (asked and reading.first("announced")):
        raise UnsureError
    if "trick" in reading and not timing:
        raise UnsureError  # Something was said of a trick that we did not follow, and a ghna turns on the last one.
    cards, trump, assumed = with_suits(named, reading)
    points = min(worths, default=0)
    if points and trump and not any(card.suit for card in named) and "two-suits" not in reading:
        suit = trump if points == IN_TRUMPS else another_suit(trump)  # "Cups are trumps: can I announce 20?"
        cards = tuple(card_of(rank_of(card), suit) for card in cards)
    claim = Claim(
        cards,
        bid,
        _is_defending(reading),
        before_a_trick=bool(timing and any(word in timing for word in ("no-trick", "before", "without", "not"))),
        after_a_lost_trick=bool(
            timing and ("lost-trick" in timing or ("won-trick" in timing and timing.subject == "they"))
        ),
        with_partner=_partners_card(reading, cards),
        played=next(card for card in cards if rank_of(card) == named_in(laid["card"])[0].rank) if laid else "",
    )
    suit = suit_of(cards[0])
    trumps = [trump] if trump else [another_suit(suit)] if named[0].suit == PLAIN else [suit, another_suit(suit)]
    is_held = bool(_held(reading))
    is_worth_asked = (
        is_held and not bid and ("announce" not in reading or (points == IN_TRUMPS and bool(named[0].suit)))
    )
    findings = _findings(claim, points, trumps, table, is_worth_asked=is_worth_asked)
    if not is_held:
        assumed = []
    elif points and trumps[1:] and all(each.holds for each in findings):
        assumed.append(_("The two cards are trumps.") if points == IN_TRUMPS else _("The two cards are not trumps."))
    if any(each.holds for each in findings):
        assumed.append(_("Your team won the auction, and has just won a trick."))
        assumed.append("" if bid else _("The contract is high enough for it to count."))
    answer = Answer.on_deed(
        claim.deed(points, named=is_held or any(card.suit for card in named)),
        findings,
        forbidden="forbidden" in reading,
    )
    yield with_trumps(answer, trump).showing((pgettext("cards shown", "Yours"), cards)).assuming(*assumed)


def _findings(
    claim: Claim, points: int, trumps: list[str], rules: ToutiRules, *, is_worth_asked: bool
) -> list[Finding]:
    """Where `points` are announced, trumps are taken to fit them, unless it is the worth that is asked."""
    suit = suit_of(claim.cards[0])
    fitting = [each for each in trumps if points in (0, worth(suit, each))]
    findings = [
        Finding.of_move(claim.scenario(each, rules), {"E": _("your opponent")}).when(_condition(suit, each))
        for each in fitting or trumps
    ]
    if not all(each.holds for each in findings):
        return findings
    if not fitting:  # It is a ghna, and is worth the other amount.
        return [findings[0].reversed()]
    if is_worth_asked and fitting != trumps:  # "Are the king and knight of cups worth 40?"
        return [
            Finding.of_statement(TOUTI, "ghna.pair", holds=each in fitting, rules=rules)
            .at(claim.scenario(each, rules))
            .when(_condition(suit, each))
            for each in trumps
        ]
    if claim.bid or findings[1:]:
        citation = THRESHOLDS[points or IN_TRUMPS] if claim.bid else "ghna.pair"
        return [Finding.of_statement(TOUTI, citation, holds=True, rules=rules).at(claim.scenario(fitting[0], rules))]
    return findings


def _condition(suit: str, trump: str) -> str:
    return _("If it is the ghna of trumps") if suit == trump else _("If it is in another suit")


def _held(reading: Reading) -> list[Named]:
    return [card for clause in reading.clauses for card in named_in(clause["cards"])]


def _pair(reading: Reading) -> list[Named]:
    """The two cards: a king and a knight, unless others are named."""
    named, laid = _held(reading), reading.first("laid")
    suits = {suit_in(clause["suit"]) for clause in reading.all(*ASKING, "hand", "announced")} - {""}
    if laid:
        (gone,) = named_in(laid["card"])
        suits |= {gone.suit} - {""}
        if gone.rank not in (KING, KNIGHT) or laid.subject == "they" or reading.first("timing"):
            raise UnsureError
        named = [*named, gone] if len(named) == 1 else named
        if named and gone.rank not in [card.rank for card in named]:
            raise UnsureError
    named = named or [Named(KING), Named(KNIGHT)]
    if len(suits) > 1 or (suits and suits.isdisjoint(card.suit or min(suits) for card in named)):
        raise UnsureError
    return [replace(card, suit=card.suit or min(suits, default="")) for card in named]


def _partners_card(reading: Reading, cards: tuple[str, ...]) -> str:
    holders: list[str] = []
    for clause in (each for each in reading.clauses if each["cards"]):
        words = clause["cards"]
        between = words[next(place for place, word in enumerate(words) if word.value) : -1]
        second = next((who for word in between for who in ("partner", "they", "me") if who in word), "")
        if second and len(named_in(words)) == 2:  # "I have the king and my partner the knight."
            first = (
                "me" if second != "me" else "partner" if "partner" in clause else "they" if "they" in clause else "me"
            )
            holders += [first, second]
        else:
            holders += [clause.subject] * len(named_in(words))
    if len(set(holders) - {""}) <= 1 and holders.count("partner") != 1:
        return ""
    if "partner" not in holders:
        raise UnsureError
    return cards[holders.index("partner")]


def _names_them(clause: Clause) -> bool:
    """In «الغنا ينحسب» the verb's "he" is the ghna."""
    return any("they" in word and (FILLER in word or "have" in word) for word in clause.words)


def _is_defending(reading: Reading) -> bool:
    claims = reading.all(*ASKING, "announced", "hand")
    asker = next((each.subject for each in claims if each.subject in ("me", "partner") or _names_them(each)), "")
    side, contract = reading.first("defending"), reading.first("contract")
    if side or "defender" in reading:
        if reading.first("declaring") or (side and side.subject == "they" and asker == "me"):
            raise UnsureError
        return True
    if not asker and all("counts" in each for each in claims) and not any("can" in word for word in reading.words):
        return False  # "Does the 20 count?" is asked of the team whose contract it is.
    bidder = bidder_in(contract) if contract else ""
    declaring = reading.first("declaring")
    bidder = declaring.subject if declaring else bidder
    if not asker and bidder == "they" and any("counts" not in each and each.subject != "they" for each in claims):
        raise UnsureError
    if not asker and bidder == "me" and any("can" in word and "they" in word for word in reading.words):
        raise UnsureError  # «يقدر يغني»: partner, or an opponent?
    return {"me" if side == "partner" else side for side in (bidder, asker)} == {"me", "they"}
