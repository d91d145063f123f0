"""The page on which an editor decides a question, together with the open ones that are like it."""

from dataclasses import dataclass
from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.desk.grouping import Group, grouped, open_groups
from rules.desk.models import Question, State
from rules.desk.publishing import Target, publisher
from rules.desk.questions import (
    Answer,
    DecidedMeanwhileError,
    Table,
    answer_at,
    answer_of,
    check_seen,
    decide,
    read_seen,
    table_at,
    write_seen,
)
from rules.parts import INSTALLED_GAMES
from rules.search import LONGEST_QUERY, finder
from rules.search.sources import FAQ, RULE
from rules.search.text import words_of

# So many wordings, and so many askers of each, fit in a request's body and in the new entry's address.
MOST_ROWS, MOST_IN_A_ROW = 12, 40
MOST_SUGGESTED = 6


@dataclass
class Row:
    """Questions in the same words."""

    questions: list[Question]
    table: Table | None
    wording: str
    is_ticked: bool
    fault: str = ""

    @property
    def seen(self) -> str:
        return write_seen(self.questions)


class FaultError(Exception):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)


class DecidingPage:
    def __init__(self, request: HttpRequest, question: Question, frame: dict[str, object]) -> None:
        self.request, self.question, self.frame = request, question, frame
        self.editor = request.user.get_username()
        self.ticked = [seen for each in request.POST.getlist("row") if (seen := read_seen(each))]
        self.seen = {number: version for row in self.ticked for number, version in row.items()}
        self.faults: dict[str, str] = {}

    def respond(self) -> HttpResponse:
        actions = {"point": self._point, "write": self._write, "dismiss": self._dismiss, "reopen": self._reopen}
        if (action := actions.get(self.request.POST.get("do", ""))) is None:
            return self._page(HTTPStatus.OK)
        try:
            if not self.seen:
                raise FaultError("rows", _("Tick at least one question."))
            return HttpResponseRedirect(action(), status=HTTPStatus.SEE_OTHER)
        except FaultError as error:
            self.faults = dict([error.args])
            return self._page(HTTPStatus.UNPROCESSABLE_ENTITY)
        except DecidedMeanwhileError:
            return self._page(HTTPStatus.CONFLICT)

    def _point(self) -> str:
        if (answer := self._chosen()) is None:
            raise FaultError("answer", _("Choose the answer first."))
        approved = set()
        with transaction.atomic():
            check_seen(self.seen)
            for seen in self.ticked:
                field = f"wording-{min(seen)}"
                wording = " ".join(self._typed(field).split())
                decide(seen, State.MATCHED, self.editor, answer.target, wording)
                if wording and (words := tuple(words_of(wording))) not in approved:
                    approved.add(words)
                    language = Question.objects.get(pk=min(seen)).language
                    try:
                        publisher().approve(self.request, language, wording, answer.target)
                    except ValidationError as error:
                        raise FaultError(field, " ".join(error.messages)) from error
        messages.success(self.request, _("Done. Those who asked now see “%(answer)s”.") % {"answer": answer.title})
        return reverse("desk:index")

    def _write(self) -> str:
        """Nothing is decided until the entry is saved."""
        with transaction.atomic():
            check_seen(self.seen)
            first = Question.objects.get(pk=min(self.ticked[0]))
        if (game := self._typed("game")) not in INSTALLED_GAMES:
            raise FaultError("game", _("Choose the game first."))
        query = {
            "game": game,
            "language": first.language,
            "question": (self._typed(f"wording-{first.pk}") or first.text)[:LONGEST_QUERY],
            "asked": ",".join(f"{number}.{version}" for number, version in self.seen.items()),
        }
        if first.game == game and (table := table_at(first.game, first.table)):
            query["example"] = self.request.build_absolute_uri(table.url)
        return reverse(publisher().new_entry_route, query=query)

    def _dismiss(self) -> str:
        decide(self.seen, State.DISMISSED, self.editor)
        messages.success(self.request, _("Dismissed. You can reopen it from the list of questions."))
        return reverse("desk:index")

    def _reopen(self) -> str:
        decide(self.seen, State.OPEN, self.editor)
        return self.request.path

    def _page(self, status: HTTPStatus) -> HttpResponse:
        question = self.question
        context = {
            **self.frame,
            "question": question,
            "faults": self.faults,
            "has_clashed": status is HTTPStatus.CONFLICT,
            "decided_meanwhile": [
                each
                for each in Question.objects.filter(pk__in=self.seen).order_by("pk")
                if each.version != self.seen[each.pk]
            ][:MOST_ROWS],
        }
        if question.state != State.OPEN:
            context |= {"row": self._row([question]), "answer": answer_of(question)}
            return TemplateResponse(self.request, "desk/decided.html", context, status=status)
        group = next((each for each in open_groups() if question in each.questions), grouped([question])[0])
        rows = [self._row(each[:MOST_IN_A_ROW]) for each in group.by_wording[:MOST_ROWS]]
        suggested, chosen = self._suggested(group, rows[0]), self._chosen()
        context |= {
            "rows": rows,
            "has_tables": any(row.table for row in rows),
            "left_over": len(group.questions) - sum(len(row.questions) for row in rows),
            "suggested": suggested if chosen is None or chosen in suggested else [chosen, *suggested],
            "chosen": chosen,
            "find": self._typed("find"),
            "games": INSTALLED_GAMES.values(),
            "game": self._typed("game") or group.game or next((each.game.id for each in suggested), ""),
            "asked_in": INSTALLED_GAMES.get(group.game),
            "longest": LONGEST_QUERY,
        }
        return TemplateResponse(self.request, "desk/question.html", context, status=status)

    def _row(self, questions: list[Question]) -> Row:
        first, field = questions[0], f"wording-{questions[0].pk}"
        is_posted = f"shown-{first.pk}" in self.request.POST
        return Row(
            questions,
            table_at(first.game, first.table),
            self._typed(field) if is_posted else first.text,
            first.pk in self.seen or not is_posted,
            self.faults.get(field, ""),
        )

    def _suggested(self, group: Group, row: Row) -> list[Answer]:
        query = self._typed("find").strip() or row.questions[0].text or (row.table.description if row.table else "")
        found = finder().find(query[:LONGEST_QUERY], prefer=INSTALLED_GAMES.get(group.game)).documents
        # A card, a word or a lesson stands for its rule.
        targets = (
            Target(each.game.id, *((FAQ.id, each.id) if each.kind is FAQ else (RULE.id, each.rule or "")))
            for each in found
        )
        return [answer for each in dict.fromkeys(targets) if (answer := answer_at(each))][:MOST_SUGGESTED]

    def _chosen(self) -> Answer | None:
        parts = self._typed("answer").split("/")
        return answer_at(Target(*parts)) if len(parts) == 3 else None

    def _typed(self, field: str) -> str:
        return self.request.POST.get(field, "").replace("\0", "")
