"""The pictures of links to puzzles and to shared test results."""

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from quiz.exams.sitting import judgement
from quiz.models import Sitting
from quiz.puzzles import Mode, Question, curated, daily, present
from quiz.puzzles.links import from_token
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.languages import colon
from rules.previews import Preview, cover_of
from rules.wording import wording


def of_curated(game: AnyGame, puzzle_id: str) -> Preview:
    puzzle = curated.puzzles(game).get(puzzle_id)
    if puzzle is None:
        raise Http404
    return _unanswered(puzzle.question, _("A puzzle"))


def of_shared(game: AnyGame, token: str) -> Preview:
    puzzle_part.require(game)
    return _unanswered(from_token(game, token), _("A puzzle"))


def of_daily(game: AnyGame, day: str) -> Preview:
    try:
        found, token = daily.look_up(game, day)
    except daily.NoPuzzleError as error:
        raise Http404 from error
    return _unanswered(from_token(game, token), _("Puzzle of %(day)s") % {"day": date_format(found, "j F Y")})


def _unanswered(question: Question, kind: str) -> Preview:
    """The table as a worksheet prints it, which leaves out whatever would give the answer away."""
    shown = present(question, mode=Mode.WORKSHEET).picture
    return Preview.of(question.game, kind, question.asked.prompt(question), shown)


def of_result(game: AnyGame, key: str) -> Preview:
    """What the shared page shows, and none of the questions: whoever sees it can still take the same test."""
    sitting = get_object_or_404(Sitting, game=game.id, share_key=key, finished=True, is_redo=False, member=None)
    score = _("%(score)s out of %(total)s") % {"score": sitting.score, "total": sitting.total}
    about = (str(wording(game).title), _("A test result"))
    tally = [response["right"] for response in sitting.responses]
    return Preview(f"{score}{colon()} {judgement(sitting)}", [cover_of(game)], about, tally=tally)
