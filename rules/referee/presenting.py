"""Everything that the referee's page says about a case."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _

from rules.content import Option
from rules.display import TableView
from rules.engine import UNKNOWN, AnyGame
from rules.referee import headlines, pieces
from rules.referee.accounts import Account, account_of
from rules.referee.actions import reopened
from rules.referee.dock import Dock, dock_of
from rules.referee.findings import Finding, findings_of
from rules.referee.headlines import Line
from rules.referee.hearing import Hearing
from rules.referee.reasons import AccountView, FindingView, draw_account, draw_finding, house_rules
from rules.referee.related import related_answers
from rules.referee.tables import table_of
from rules.referee.topic import Question, Slot, move_line
from rules.wording import wording


@dataclass(frozen=True)
class Presentation:
    hearing: Hearing

    @property
    def game(self) -> AnyGame:
        return self.hearing.case.game

    @cached_property
    def headline(self) -> list[Line]:
        """Empty until there is something to rule on."""
        if self._last_account:
            return headlines.of_last_move(self.hearing, self._last_account)
        if self.question:
            return [Line("question", str(self.question.text))]
        if self.hearing.is_table_known and self.hearing.turn is None:
            return [Line("news", _("The round is over"))]
        return self.next_headline

    @cached_property
    def next_headline(self) -> list[Line]:
        return headlines.of_findings(self.hearing, self._findings)

    @cached_property
    def title(self) -> str:
        return " | ".join(line.text for line in self.headline)

    @cached_property
    def description(self) -> str:
        """The table, and then the reasons."""
        given = map(self._given, self.hearing.topic.slots(self.hearing.case) if self.hearing.case.slot else ())
        accounts = [self._last_account] if self._last_account else [each.account for each in self._findings[:2]]
        return " ".join((*filter(None, given), *(sentence for account in accounts for sentence in _sentences(account))))

    @property
    def question(self) -> Question | None:
        return self.hearing.question

    @cached_property
    def last(self) -> AccountView | None:
        account = self._last_account
        if account is None:
            return None
        # The question below will settle which branch holds.
        shown = replace(account, branches=()) if self.question and account.claims else account
        return draw_account(self.hearing, shown, self.hearing.last[-1].move.seat, is_made=True)

    @cached_property
    def findings(self) -> list[FindingView]:
        return [draw_finding(self.hearing, finding) for finding in self._findings]

    @cached_property
    def whose_turn(self) -> str:
        """Empty where it goes without saying."""
        case, turn = self.hearing.case, self.hearing.turn
        if turn is None or not self._findings or (turn == case.seat and not self.last):
            return ""
        return (
            _("Your turn") if turn == case.seat else _("Next to act: %(seat)s") % {"seat": self.hearing.name_of(turn)}
        )

    @cached_property
    def table(self) -> TableView | None:
        return table_of(self.hearing, self._findings)

    @cached_property
    def dock(self) -> Dock | None:
        return dock_of(self.hearing, self._findings)

    @cached_property
    def deciding_options(self) -> list[tuple[Option, bool]]:
        """Each house rule that would change this ruling, with whether it is on."""
        deciding = house_rules(self.game, {option for account in self._accounts for option in account.options})
        return [(option, option.id in self.hearing.case.options) for option in deciding]

    @property
    def options_on(self) -> tuple[Option, ...]:
        return house_rules(self.game, self.hearing.case.options)

    @cached_property
    def related(self) -> str:
        clauses = (claim.clause for account in self._accounts for claim in account.all_claims)
        return pieces.answers(self.game, related_answers(self.game, clauses))

    @cached_property
    def history(self) -> list[str]:
        run = self.hearing.plainest
        made = run.made if self.hearing.case.moves[1:] else ()
        return [move_line(self.hearing.topic, trial.move, run.world.names) for trial in made]

    @property
    def can_undo(self) -> bool:
        return bool(self.hearing.case.moves or self.hearing.case.shown)

    @cached_property
    def can_change(self) -> bool:
        return reopened(self.hearing) is not None

    @property
    def answered(self) -> Sequence[Question]:
        return self.hearing.topic.answered(self.hearing.case)

    @cached_property
    def caveat(self) -> str:
        return self.hearing.topic.caveat(self.hearing.case) if self._accounts else ""

    @cached_property
    def _last_account(self) -> Account | None:
        return account_of(self.hearing.case, self.hearing.last) if self.hearing.last else None

    @cached_property
    def _findings(self) -> list[Finding]:
        return findings_of(self.hearing)

    @cached_property
    def _accounts(self) -> list[Account]:
        return list(filter(None, (self._last_account, *(finding.account for finding in self._findings))))

    def _given(self, slot: Slot) -> str:
        words, cards = wording(self.game), [card for card in slot.cards if card != UNKNOWN]
        given = words.suit(slot.suit) if slot.suit else words.cards(cards)
        return f"{slot.label}: {given}." if given else ""


def _sentences(account: Account) -> list[str]:
    branches = (text for branch in account.branches for text in (branch.condition, *(c.text for c in branch.claims)))
    return [*(claim.text for claim in account.claims), *branches]
