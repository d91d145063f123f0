"""A finished round with all hands face up: its tricks, the moves that cost the learner most, and a second try."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property

from django.core.cache import cache
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rules.display import Mark, RulingView, StepView, TableView, Zone, draw_ruling, draw_steps, draw_table, in_zone
from rules.engine import AnyGame, Move, Replay, Scenario
from rules.engine.touti import TOUTI, Position
from rules.players.touti.mistakes import Mistake
from rules.players.touti.review import Moment, whole_round
from rules.rooms.access import Visit, room_page
from rules.web import is_htmx, private_page, rate_limited, solver_turn
from rules.web.keys import new_key
from rules.web.pages import go_to
from rules.wording import point_count, wording
from tutorials.friends import storage as friends
from tutorials.friends.kind import TABLE
from tutorials.models import PracticeGame
from tutorials.practice import storage
from tutorials.practice.coach import in_words, slip_of
from tutorials.practice.part import PracticePart
from tutorials.practice.playthrough import Playthrough
from tutorials.practice.sitting import AnySitting
from tutorials.practice.storage import key_in, number_in

CACHED_SECONDS = 3600


@dataclass(frozen=True)
class Stop:
    """One stop on the way through the round: the auction, a trick, or the moment before a costly move."""

    trick: int
    """From 1; 0 is the auction."""
    table: TableView
    steps: list[StepView]
    own_move: int | None
    """The index of the learner's move among the round's moves."""


class CostlyMove:
    def __init__(self, part: PracticePart[Position], moment: Moment, move: Move) -> None:
        self.part, self.moment = part, moment
        self.trick = 0 if moment.is_in_auction else len(moment.position.tricks) + 1
        self.is_own = move.seat == part.learner
        self.is_trumps = move.verb == "trump"
        fault = moment.blame.fault if moment.blame else moment.mistake
        self.fault = in_words(TOUTI, fault, part.people) if fault else ""
        self.reason = in_words(TOUTI, moment.reason, part.people) if moment.reason else ""
        is_in_guide = fault and (moment.mistake or fault.motive in part.guide_tips)
        self.slip = slip_of(TOUTI, fault, part.people) if fault and is_in_guide else None

    @property
    def better(self) -> str:
        return self.part.label(self.moment.blame.better.move) if self.moment.blame else ""

    @property
    def cost(self) -> str:
        words, moment = wording(TOUTI), self.moment
        blanks = {"points": point_count(moment.cost)}
        if moment.card:
            blanks |= {"card": words.cards([moment.card]), "better": words.cards([moment.better])}
            if moment.is_exact:
                return (
                    _("You played %(card)s. With %(better)s your team would have been better off by %(points)s.")
                    % blanks
                )
            return _("You played %(card)s. On deals like this one, %(better)s is better by about %(points)s.") % blanks
        if moment.blame:
            blanks |= {"move": self.part.label(moment.blame.tried.move), "better": self.better}
            return (
                _("You chose “%(move)s”. On deals like this one, “%(better)s” is better by about %(points)s.") % blanks
            )
        if moment.mistake and moment.mistake.motive is Mistake.GHNA_PUT_OFF:
            return _("You never announced this ghna, and your team went without %(points)s.") % blanks
        return _("You signalled lass without an ace.")

    @property
    def evidence(self) -> str:
        if self.moment.blame is None:
            return ""
        tried, instead = self.moment.blame.tried, self.moment.blame.instead
        counts = {"won": tried.won, "deals": tried.deals, "better": instead.won}
        if tried.move.verb == "bid":
            return _("Your bid is made in %(won)s of %(deals)s deals like this one.") % counts
        if instead.won > tried.won:
            return (
                _("Of %(deals)s deals like this one, your team wins %(won)s your way, and %(better)s the other way.")
                % counts
            )
        return ""


class Review:
    def __init__(self, request: HttpRequest, sitting: AnySitting, number: int) -> None:
        scenario = sitting.finished_round(number) if sitting.game is TOUTI else None
        if scenario is None:
            raise Http404
        self.request, self.part = request, sitting.part
        self.scenario: Scenario[Position] = scenario
        self.computers_moves = sitting.computers_moves(number)
        self.replay = scenario.replay()
        self.tricks = range(1, len(self.replay.position.tricks) + 1)

    @property
    def ending(self) -> RulingView:
        return draw_ruling(TOUTI, self.replay.events[-1], names=self.part.people, viewer=self.part.learner)

    @cached_property
    def costly_moves(self) -> list[CostlyMove]:
        name = f"moments:{self.part.learner}:" + hashlib.sha256(json.dumps(self.scenario.write()).encode()).hexdigest()
        moments: tuple[Moment, ...] | None = cache.get(name)
        if moments is None:
            with solver_turn(self.request):
                moments = whole_round(self.scenario, self.part.learner)
            cache.set(name, moments, CACHED_SECONDS)
        costly = (CostlyMove(self.part, moment, self.scenario.moves[moment.index]) for moment in moments)
        return [each for each in costly if not (each.is_own and each.moment.index in self.computers_moves)]

    def after_trick(self, trick: int) -> Stop:
        indexes = self._moves_of(trick)
        own = (index for index in indexes if self._is_own_card(index))
        return Stop(
            trick,
            self._table(self.replay.positions[max(indexes, default=-1) + 1], {}),
            self._told(indexes),
            next(own, None),
        )

    def before(self, costly: CostlyMove) -> Stop:
        moment = costly.moment
        earlier = [index for index in self._moves_of(costly.trick) if index < moment.index]
        marks = {moment.card: Mark.WRONG if moment.is_mistake else Mark.HIGHLIGHTED, moment.better: Mark.RIGHT}
        is_lead = costly.trick and not moment.position.trick
        cleared = replace(moment.position, tricks=(), dealer=None) if is_lead else moment.position
        return Stop(
            costly.trick, self._table(cleared, marks), self._told(earlier), moment.index if costly.is_own else None
        )

    def _is_own_card(self, index: int) -> bool:
        move = self.scenario.moves[index]
        return move.seat == self.part.learner and move.verb == "play"

    def trick_of(self, index: int) -> int:
        before = self.replay.positions[index]
        return min(len(before.tricks) + bool(before.trump), len(self.tricks))

    def _moves_of(self, trick: int) -> list[int]:
        return [index for index in range(len(self.replay.steps)) if self.trick_of(index) == trick]

    def _told(self, indexes: list[int]) -> list[StepView]:
        steps = tuple(self.replay.steps[index] for index in indexes)
        return draw_steps(self.scenario, Replay(self.replay.start, steps, None), self.part.learner, self.part.people)

    def _table(self, position: Position, marks: dict[str, Mark]) -> TableView:
        part, in_hand = self.part, in_zone(Zone.HAND, marks)
        return draw_table(
            TOUTI, position, viewer=part.learner, you=True, open_hands=True, names=part.names(), marks=in_hand
        )


@private_page
@require_safe
def page(request: HttpRequest, game: AnyGame, key: str, number: int) -> HttpResponse:
    return _show(request, storage.load(game, key), number)


@room_page(TABLE)
@require_safe
def page_among_friends(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    return _show(request, friends.load(visit)[0], number)


def _show(request: HttpRequest, sitting: AnySitting, number: int) -> HttpResponse:
    reviewed = Review(request, sitting, number)
    costly, trick = None, number_in(request, "trick", len(reviewed.tricks))
    if "moment" in request.GET:
        index = number_in(request, "moment", len(reviewed.scenario.moves))
        costly = next((each for each in reviewed.costly_moves if each.moment.index == index), None)
        trick = reviewed.trick_of(index)  # An older link may name a card that is no longer singled out.
    context = {
        "game": sitting.game,
        "row": sitting.row,
        "review": reviewed,
        "stop": reviewed.before(costly) if costly else reviewed.after_trick(trick),
        "costly": costly,
        "new_key": new_key,
    }
    if is_htmx(request):
        return render(request, "games/touti/practice/review.html#stop", context)
    return render(request, "games/touti/practice/review.html", context | {"costly_moves": reviewed.costly_moves})


@private_page
@require_POST
@rate_limited
def replay(request: HttpRequest, game: AnyGame, key: str, number: int) -> HttpResponse:
    source = storage.load(game, key)
    # A second try at a round among friends has a seat of its own, and leads back to their table.
    return _try_again(
        request, source, number, replay_of=source.row.replay_of if source.row.seat else key, seat=source.row.seat
    )


@room_page(TABLE)
@require_POST
@rate_limited
def replay_among_friends(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    source = friends.load(visit)[0]
    return _try_again(request, source, number, replay_of=visit.room.key, seat=source.learner)


def _try_again(request: HttpRequest, source: AnySitting, number: int, **origin: str) -> HttpResponse:
    """Start a game of its own just before one of the learner's moves. The round that was played stays as it is."""
    scenario = Review(request, source, number).scenario
    index = number_in(request, "moment", len(scenario.moves) - 1)
    if scenario.moves[index].seat != source.learner:
        raise BadRequest
    kept = {field: getattr(source.row, field) for field in ("game", "players", "level", "options")} | origin
    row = PracticeGame(
        key=key_in(request.POST), coach=source.coaching.coach, dealer=scenario.position.dealer or "", **kept
    )
    playthrough = Playthrough(row)
    playthrough.record.start(scenario.position)
    for move in scenario.moves[:index]:
        playthrough.record.add(move)
    return go_to(request, storage.create(playthrough).row.get_absolute_url())


urlpatterns = [
    path("<game:game>/play/<slug:key>/review/<int:number>/", page, name="review"),
    path("<game:game>/play/<slug:key>/review/<int:number>/replay/", replay, name="replay"),
    path("<game:game>/friends/<slug:key>/review/<int:number>/", page_among_friends, name="friends-review"),
    path("<game:game>/friends/<slug:key>/review/<int:number>/replay/", replay_among_friends, name="friends-replay"),
]
