"""The misconceptions behind wrong answers about Touti."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.puzzles.common_kinds import NOBODY, judge, what_followed
from quiz.puzzles.diagnosis import denial, option_of, saying, unexplained
from quiz.puzzles.narration import said
from quiz.puzzles.question import Question
from quiz.puzzles.solution import Reason, Remark
from rules.engine import UNKNOWN, Clause, Move, Ruling
from rules.engine.touti import TOUTI, Event, Position, ToutiRules, ghna
from rules.engine.touti.cards import ACE, KING, POINTS, RANK_POINTS, THREE, points_in, rank_of
from rules.engine.touti.score import LAST_TRICK, is_made, settle
from rules.engine.touti.seats import TEAMS
from rules.wording import Sentence, wording
from rules.wording.base import in_steps

WORDS = wording(TOUTI)

NOT_PLAYED = Sentence(
    gettext_lazy("%(seat)s has not played to this trick yet, and only a card on the table can be winning it."),
    gettext_lazy("You have not played to this trick yet, and only a card on the table can be winning it."),
)
INNOCENT = Sentence(gettext_lazy("%(seat)s broke no rule."), gettext_lazy("You broke no rule."))
OUT_OF_AUCTION = Sentence(
    gettext_lazy("%(seat)s passed, and whoever passes is out of the auction, whatever they bid before."),
    gettext_lazy("You passed, and whoever passes is out of the auction, whatever they bid before."),
)
TOTAL_SHORT = Sentence(
    gettext_lazy("%(seat)s have %(total)d after this round, and the match is won at %(target)d."),
    gettext_lazy("Your team has %(total)d after this round, and the match is won at %(target)d."),
)


def why_allowed(question: Question, move: Move) -> Remark | None:
    """The engine tells a bid, a signal or a ghna without saying what let it through."""
    position: Position = question.sequel.position
    rules, doubted = ToutiRules.of(question.scenario.options), question.set_rule
    if move.verb == "bid" and doubted == "pass-final":
        return Remark(doubted, lambda: _("Only a player who has passed is out: anyone else may bid on their turn."))
    if move.verb == "bid":
        return Remark("bid-range", lambda: _bid_allowed(position, int(move.args[0]), rules))
    if move.verb == "signal":
        return Remark("signal", lambda: _signal_allowed(position.hand(move.seat)))
    return _ghna_allowed(position, move.args[0], rules, doubted) if move.verb == "ghna" else None


def _bid_allowed(position: Position, bid: int, rules: ToutiRules) -> str:
    about = {"bid": bid, "steps": in_steps(rules.bid_step), "lowest": rules.bids[0], "highest": rules.bids[-1]}
    if not position.high_bid:
        return _("Bids go %(steps)s from %(lowest)d to %(highest)d, and any may open: %(bid)d is allowed.") % about
    words = _("Bids go %(steps)s up to %(highest)d, and any that tops %(high)d will do: %(bid)d is allowed.")
    return words % (about | {"high": position.high_bid.bid})


def _signal_allowed(hand: tuple[str, ...]) -> str:
    if UNKNOWN in hand or any(rank_of(card) == ACE for card in hand):
        return _("A player who has passed may signal lass, even out of turn, while their partner is still bidding.")
    return _("Signalling lass without an ace misleads your partner: it is bad play, but it breaks no rule.")


def _ghna_allowed(position: Position, suit: str, rules: ToutiRules, doubted: str) -> Remark:
    worth = ghna.worth(suit, position.trump)
    if doubted == "ghna-team":
        return Remark(doubted, lambda: _("This is declarer’s team, and either of its players may announce a ghna."))
    if doubted == "ghna-timing":
        words = gettext_lazy("The team has just won a trick and nobody has led since: this is the moment for a ghna.")
        return Remark(doubted, lambda: str(words))
    if doubted == "ghna-threshold" and position.contract:
        return _ghna_counts(position.contract.bid, worth, rules)
    words = gettext_lazy("One hand holds %(cards)s, and declarer’s team has just won a trick: the ghna is allowed.")
    return Remark("ghna", lambda: words % {"cards": WORDS.cards(ghna.PAIRS[suit])})


def _ghna_counts(bid: int, worth: int, rules: ToutiRules) -> Remark:
    about = {"bid": bid, "worth": worth, "least": ghna.counts_from(worth, rules)}
    words = gettext_lazy("The contract is %(bid)d, and this ghna counts from a contract of %(least)d.")
    return Remark("ghna-threshold", lambda: words % about)


def _event(question: Question, clause: Clause) -> Ruling | None:
    return next((event for event in what_followed(question) if event.clause is clause), None)


def _excess(question: Question, answer: str) -> int:
    return int(answer) - int(question.solution.answers[0])


def _miscount(cards: Sequence[str], answer: str, excess: int) -> list[Reason]:
    """The card values that would give this answer. A whole rank is mistaken at once."""
    if excess == sum(map(rank_of, cards)) - points_in(cards):
        words = _("%(answer)s adds up the numbers printed on the cards, and those are not their points.")
        return [saying("card-points", words % {"answer": answer})]
    by_rank = {rank: [card for card in cards if rank_of(card) == rank] for rank in map(rank_of, cards)}
    for rank, alike in by_rank.items():
        worth = POINTS[alike[0]]
        for taken_for in (0, rank, *([RANK_POINTS[THREE]] if rank == KING else [])):
            if excess == (taken_for - worth) * len(alike):
                about = {"answer": answer, "cards": WORDS.cards(alike), "taken_for": taken_for, "worth": worth}
                words = _("You would get %(answer)s by counting %(cards)s at %(taken_for)d instead of %(worth)d.")
                return [saying("card-points", words % about)]
    return []


def _last_trick_left_out(answer: str) -> list[Reason]:
    words = _("%(answer)s counts the cards alone. The last trick of a round is worth %(bonus)d more.")
    return [saying("last-trick", words % {"answer": answer, "bonus": LAST_TRICK})]


def card_points(question: Question, answer: str) -> Sequence[Reason]:
    return _miscount(question.cards, answer, _excess(question, answer))


def trick_points(question: Question, answer: str) -> Sequence[Reason]:
    position: Position = question.position
    cards, excess = (position.open_trick or position.tricks[-1]).cards, _excess(question, answer)
    bonus = LAST_TRICK if _event(question, Event.LAST_TRICK) else 0
    if bonus and excess == -bonus:
        return _last_trick_left_out(answer)
    if bonus and int(answer) == bonus:
        words = _("%(answer)s is what the last trick adds. Its cards count too.")
        return [saying("last-trick", words % {"answer": answer})]
    mistaken = _miscount(cards, answer, excess) or _miscount(cards, answer, excess + bonus)
    return mistaken or unexplained(question, answer, "card-points")


def team_points(question: Question, answer: str) -> Sequence[Reason]:
    team, excess = TOUTI.side(question.seat), _excess(question, answer)
    last, announced, counted = (_event(question, each) for each in (Event.LAST_TRICK, Event.GHNA, Event.TRICK_COUNTED))
    before = question.position.points_of(team)
    if last and last.other == team and excess == -last.number:
        return _last_trick_left_out(answer)
    if last and last.other != team and excess == last.number:
        return denial(question, answer), last
    if before and excess == -before:
        words = _("%(answer)s leaves out the %(before)d that the team had already taken.")
        return [saying("contract", words % {"answer": answer, "before": before})]
    if announced and (not counted or excess == -announced.number):
        return denial(question, answer), announced
    mistaken = _miscount(counted.cards, answer, excess) if counted and counted.other == team else []
    return mistaken or unexplained(question, answer, "card-points")


def missing_card(question: Question, answer: str) -> Sequence[Reason]:
    is_shown = int(answer) in map(rank_of, question.cards)
    words = _("The %(answer)s is here already.") if is_shown else _("This deck has no %(answer)s.")
    return saying("", words % {"answer": answer}), *question.solution.reasons


def trick_winner(question: Question, answer: str) -> Sequence[Reason]:
    option = option_of(question, answer)
    return [] if option and option.reasons else [saying("trick-winner", said(question, NOT_PLAYED, answer))]


def offender(question: Question, answer: str) -> Sequence[Reason]:
    option = option_of(question, answer)
    if answer == NOBODY or not option:
        return saying("", _("A rule was broken here.")), *question.solution.reasons[:1]
    innocent = saying("", said(question, INNOCENT, answer))
    if answer == question.then[0].seat:
        return innocent, saying("first-lead", _("Whoever leads a trick may lead any card."))
    return innocent, *option.reasons


def lowest_bid(question: Question, answer: str) -> Sequence[Reason]:
    legal, reasons = judge(question, Move(question.sequel.position.turn, "bid", (answer,)))
    if not legal:
        return reasons
    words = _("%(answer)s is allowed, but so is a lower bid: nobody has to jump.")
    return [saying("bid-range", words % {"answer": answer})]


def declarer(question: Question, answer: str) -> Sequence[Reason]:
    position: Position = question.sequel.position
    if answer in position.passed and not _event(question, Event.ALL_PASSED):
        return [saying("pass-final", said(question, OUT_OF_AUCTION, answer))]
    return denial(question, answer), question.solution.reasons[-1]


def ghna_worth(question: Question, answer: str) -> Sequence[Reason]:
    assert question.move
    position: Position = question.sequel.position
    worth, suit = int(question.solution.answers[0]), question.move.args[0]
    if not worth:
        return denial(question, answer), *question.solution.reasons
    if not int(answer):
        rules = ToutiRules.of(question.scenario.options)
        doubted = question.set_rule if question.set_rule in ("ghna-team", "ghna-timing") else "ghna-threshold"
        return denial(question, answer), _ghna_allowed(position, suit, rules, doubted)
    words = _(
        "This is the ghna of %(suit)s, and trumps are %(trump)s. A ghna adds %(low)d, doubled to %(high)d in trumps."
    )
    about = {"suit": WORDS.suit(suit), "trump": WORDS.suit(position.trump)}
    values = {"high": ghna.IN_TRUMPS, "low": ghna.IN_PLAIN_SUIT}
    return denial(question, answer), saying("ghna", words % (about | values))


def _contract_misjudged(question: Question) -> Sequence[Reason]:
    position: Position = question.sequel.position
    assert position.contract
    contract, last = position.contract, _event(question, Event.LAST_TRICK)
    taken = position.points_of(contract.team)
    if last and last.other == contract.team and is_made(contract, taken) and not is_made(contract, taken - last.number):
        words = _("The last trick’s %(bonus)d lifts declarer’s team from %(short)d to %(taken)d: enough for %(bid)d.")
        about = {"short": taken - last.number, "bonus": last.number, "taken": taken, "bid": contract.bid}
        return [saying("last-trick", words % about)]
    return [settle(contract, taken)]


def round_score(question: Question, answer: str) -> Sequence[Reason]:
    points = int(answer.split()[1])
    if points == question.sequel.position.contract.bid:
        return denial(question, answer), *_contract_misjudged(question)
    words = _("%(points)d is what that team took in play, and that is never written down: only the bid is scored.")
    return [saying("contract", words % {"points": points})]


def match_winner(question: Question, answer: str) -> Sequence[Reason]:
    position: Position = question.sequel.position
    result, rules = TOUTI.result(position), ToutiRules.of(question.scenario.options)
    assert result
    assert position.contract
    if answer == NOBODY:
        return denial(question, answer), question.solution.reasons[-1]
    before = question.totals[TEAMS.index(answer)]
    if TOUTI.match_winners(dict.fromkeys(TEAMS, 0) | {answer: before + position.contract.bid}, options=rules):
        return denial(question, answer), *_contract_misjudged(question)
    total = before + result.score[answer]
    return [saying("match", said(question, TOTAL_SHORT, answer, total=total, target=rules.target))]
