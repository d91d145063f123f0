"""Touti's questions: those about tricks, and here those about the auction, ghna and the score."""

from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.games.touti import diagnoses, endings, trick_kinds
from quiz.puzzles.common_kinds import NOBODY, a_number, a_seat, judge, what_followed
from quiz.puzzles.narration import name_of, said, told
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.solution import Form, Option, Reason, Remark, Solution, require
from rules.display import Fact
from rules.engine import Move, Ruling
from rules.engine.touti import TOUTI, Contract, Event, Phase, Position, ToutiRules
from rules.engine.touti.score import settle
from rules.engine.touti.seats import SEATS, TEAMS, other_team, partner_of
from rules.wording import Sentence

COUNTING = (Event.TRICK_COUNTED, Event.LAST_TRICK, Event.GHNA)

SCORES = Sentence(gettext_lazy("%(seat)s score %(points)d"), gettext_lazy("Your team scores %(points)d"))
HOW_MANY_TAKEN = Sentence(
    gettext_lazy("How many points have %(seat)s taken after that?"),
    gettext_lazy("How many points has your team taken after that?"),
)
NEW_TOTAL = Sentence(
    gettext_lazy("That brings %(seat)s to %(total)d. The match is won at %(target)d."),
    gettext_lazy("That brings your team to %(total)d. The match is won at %(target)d."),
)
WHOSE_PARTNER = Sentence(gettext_lazy("Who is the partner of %(seat)s?"), gettext_lazy("Who is your partner?"))
PARTNERS = Sentence(
    gettext_lazy("Partners sit opposite each other: %(seat)s plays with %(other)s."),
    gettext_lazy("Partners sit opposite each other: you play with %(other)s."),
    gettext_lazy("Partners sit opposite each other: %(seat)s plays with you."),
)
DEAL_MOVES = Sentence(
    gettext_lazy("The deal moves on one seat after each round: from %(seat)s to %(other)s."),
    gettext_lazy("The deal moves on one seat after each round: from you to %(other)s."),
    gettext_lazy("The deal moves on one seat after each round: from %(seat)s to you."),
)


def _lowest_bid(question: Question) -> Solution:
    position: Position = question.sequel.position
    require(position.phase is Phase.AUCTION, "the auction is over")
    rules = ToutiRules.of(question.scenario.options)
    lowest = require([move for move in TOUTI.legal(position, rules) if move.verb == "bid"], "no bid is left")[0]
    number = int(lowest.args[0])
    just_short = Move(lowest.seat, "bid", (str(number - rules.bid_step),))
    return a_number(question, number, judge(question, just_short)[1])


def _declarer(question: Question) -> Solution:
    contract = question.sequel.position.contract
    reasons = what_followed(question)[-2:]
    return a_seat(question, [contract.seat] if contract else [], reasons, nobody=lambda: _("Nobody"))


def _ghna_worth(question: Question) -> Solution:
    assert question.move
    require(question.move.verb == "ghna", "`move` must be a ghna")
    legal, reasons = judge(question, question.move)
    worth = sum(reason.number for reason in reasons if isinstance(reason, Ruling)) if legal else 0
    return a_number(question, worth, reasons)


def _ghna_worth_prompt(question: Question) -> str:
    assert question.move
    words = _("%(move)s How many points does it add? If it does not count, answer 0.")
    return words % {"move": told(question, question.move)}


def _finished(question: Question) -> tuple[Position, Contract, tuple[Reason, ...]]:
    position: Position = question.sequel.position
    contract = require(position.contract if position.phase is Phase.OVER else None, "play the round to its end")
    counted = [event for event in question.sequel.events if event.clause in COUNTING]
    return position, contract, (*counted, settle(contract, position.points_of(contract.team)))


def _round_score(question: Question) -> Solution:
    """The wrong choices give the bid to the wrong team, or give a team the points that it took."""
    position, contract, reasons = _finished(question)
    score = (result.score if (result := TOUTI.result(position)) else {}).items()
    offered = dict.fromkeys((team, points) for team in TEAMS for points in (contract.bid, position.points_of(team)))
    options = (
        Option(f"{team} {points}", (team, points) in score, partial(said, question, SCORES, team, points=points))
        for team, points in sorted(offered, key=lambda offer: (TEAMS.index(offer[0]), offer[1]))
        if points
    )
    return Solution(Form.ONE, tuple(options), reasons)


def _team_points(question: Question) -> Solution:
    team = TOUTI.side(question.seat)
    before, after = (position.points_of(team) for position in (question.position, question.sequel.position))
    about = {"before": before, "after": after}
    total = Remark("contract", lambda: _("The team had %(before)d, and now has %(after)d.") % about)
    return a_number(question, after, [*(e for e in question.sequel.events if e.clause in COUNTING), total])


def _team_points_prompt(question: Question) -> str:
    return said(question, HOW_MANY_TAKEN, TOUTI.side(question.seat))


def _match_winner(question: Question) -> Solution:
    require(len(question.totals) == len(TEAMS), "`totals` is the two teams' scores before this round")
    position, _contract, reasons = _finished(question)
    result = require(TOUTI.result(position), "the round has no result")
    rules, before = ToutiRules.of(question.scenario.options), dict(zip(TEAMS, question.totals, strict=True))
    require(not TOUTI.match_winners(before, options=rules), "the match was won before this round")
    totals = TOUTI.totals([before, result.score])
    winners = TOUTI.match_winners(totals, options=rules)
    team = result.winners[0]
    words = partial(said, question, NEW_TOTAL, team, total=totals[team], target=rules.target)
    options = [Option(each, each in winners, partial(name_of, question, each)) for each in TEAMS]
    options.append(Option(NOBODY, not winners, lambda: _("Nobody yet")))
    return Solution(Form.ONE, tuple(options), (*reasons, Remark("match", words)))


def _match_winner_prompt(question: Question) -> str:
    team, totals = TOUTI.side(question.learner), dict(zip(TEAMS, question.totals, strict=True))
    words = _("Before this round your team had %(ours)d, and your opponents %(theirs)d. Who has won the match now?")
    return words % {"ours": totals[team], "theirs": totals[other_team(team)]}


def _partner(question: Question) -> Solution:
    partner = partner_of(question.seat)
    return a_seat(question, [partner], [Remark("teams", partial(said, question, PARTNERS, question.seat, partner))])


def _next_dealer(question: Question) -> Solution:
    dealer = require(question.position.dealer, "the position names no dealer")
    successor = TOUTI.next_dealer(dealer, len(SEATS))
    return a_seat(question, [successor], [Remark("deal", partial(said, question, DEAL_MOVES, dealer, successor))])


KINDS = {
    **trick_kinds.KINDS,
    "make-contract": endings.KIND,
    "lowest-bid": Kind(
        _lowest_bid, lambda question: _("What is the lowest bid that can be made now?"), diagnose=diagnoses.lowest_bid
    ),
    "declarer": Kind(
        _declarer,
        lambda question: _("Who has won the auction?"),
        needs=("then",),
        hides=(Fact.TURN,),
        diagnose=diagnoses.declarer,
    ),
    "ghna-worth": Kind(_ghna_worth, _ghna_worth_prompt, needs=("move",), diagnose=diagnoses.ghna_worth),
    "round-score": Kind(
        _round_score,
        lambda question: _("The round is over. What goes on the score sheet?"),
        diagnose=diagnoses.round_score,
    ),
    "team-points": Kind(_team_points, _team_points_prompt, needs=("seat", "then"), diagnose=diagnoses.team_points),
    "match-winner": Kind(_match_winner, _match_winner_prompt, needs=("totals",), diagnose=diagnoses.match_winner),
    "partner": Kind(_partner, lambda question: said(question, WHOSE_PARTNER, question.seat), needs=("seat",)),
    "next-dealer": Kind(_next_dealer, lambda question: _("Who will deal the next round?")),
}
