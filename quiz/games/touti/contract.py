"""Make the contract: an open ending, in which the solver plays the other three hands."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from quiz.puzzles.common_kinds import judge, move_option
from quiz.puzzles.narration import told
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.solution import Form, Remark, Solution, require
from rules.engine import UNKNOWN, Move, Scenario
from rules.engine.touti import TOUTI, Phase, Position
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import suits_paired
from rules.engine.touti.seats import SEATS, team_of
from rules.languages import capfirst
from rules.players.touti.solver import Solver
from rules.wording import wording

MOST_TRICKS = 5


def could_announce(position: Position, team: str) -> bool:
    return any(suits_paired(position.hand(seat)) for seat in SEATS if team_of(seat) == team)


def _solve(question: Question) -> Solution:
    position: Position = question.position
    seat, hand = question.learner, question.position.hand(question.learner)
    require(position.phase is Phase.PLAY and position.turn == seat and not question.then, "the learner must be to play")
    require(position.contract and position.contract.team == team_of(seat), "the learner's team must have the contract")
    require(
        len(hand) <= MOST_TRICKS and not any(UNKNOWN in each for each in position.hands), "give a short, open ending"
    )
    require(not could_announce(position, team_of(seat)), "a ghna would change the count")
    solver = Solver(position)
    winning, options = solver.winning_cards(), []
    for card in hand:
        move = Move(seat, "play", (card,))
        words = partial(_keeps_it if card in winning else _loses_it, question, move)
        reasons = (Remark("contract", words),) if card in solver.cards else judge(question, move)[1]
        options.append(move_option(question, move, right=card in winning, reasons=reasons))
    return Solution(Form.ONE, tuple(options), next((option.reasons for option in options if option.right), ()))


def _best_move(position: Position) -> Move:
    values = Solver(position).values()
    return Move(position.turn or "", "play", (max(values, key=values.__getitem__),))


def _figures(question: Question, move: Move) -> dict[str, object]:
    position: Position = question.position
    assert position.contract
    total = position.points_of(position.contract.team) + Solver(position).value(move.args[0])
    return {"card": wording(TOUTI).cards(move.args), "total": total, "bid": position.contract.bid}


def _keeps_it(question: Question, move: Move) -> str:
    words = _("After %(card)s your team can reach %(total)d against any defence, and the contract is %(bid)d.")
    return words % _figures(question, move)


def _loses_it(question: Question, move: Move) -> str:
    """The rest of the trick as the defence would play it, and what is then left to be had."""
    line = Scenario(TOUTI, question.position, (move,))
    while (position := line.replay().position).trick:
        line = line.then(_best_move(position))
    words = _("After %(card)s the best defence holds your team to %(total)d, short of %(bid)d.")
    return " ".join((words % _figures(question, move), *(capfirst(told(question, each)) for each in line.moves[1:])))


def _next_choice(question: Question, move: Move) -> Question | None:
    """Play on until the learner has a choice again."""
    line = Scenario(TOUTI, question.position, (move,))
    while seat := (position := line.replay().position).turn:
        if seat == question.learner and playable(position.hand(seat), position.trick, position.trump).cards[1:]:
            return replace(question, scenario=line)
        line = line.then(_best_move(position))
    return None


def _prompt(question: Question) -> str:
    position: Position = question.position
    assert position.contract
    about = {"taken": position.points_of(position.contract.team), "bid": position.contract.bid}
    return (
        _("Your team has %(taken)d of the %(bid)d that it needs. Play the card that makes sure of the contract.")
        % about
    )


KIND = Kind(_solve, _prompt, needs=("open",), asks_skill=True, goes_on=_next_choice)
