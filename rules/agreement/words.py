"""A table's rules in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy

from rules.content import Text, content
from rules.engine import AnyGame, Options

TABLES_RULE = gettext_lazy("Your table’s rule"), gettext_lazy("Your table has agreed on this.")
"""The mark of such a ruling, and its meaning."""
BLANK = "…"
"""Stands for the table's number in what the content says of a changed option."""


@dataclass(frozen=True)
class HouseRule:
    id: str
    title: str
    text: str
    """A whole sentence: what holds at this table."""
    usual: str
    is_changed: bool
    rule: str
    overrules: tuple[str, ...]

    def bears_on(self, rule: str) -> bool:
        return rule == self.rule or any(cited.partition(".")[0] == rule for cited in self.overrules)


def filled(text: Text, number: int) -> str:
    return str(text).replace(BLANK, str(number))


def house_rule(game: AnyGame, options: Options, option_id: str) -> HouseRule:
    rules = game.table_rules(options)
    option = next(each for each in content(game).agreements.options if each.id == option_id)
    text = filled(option.on if option.id in rules else option.off, rules.values[option.id])
    overrules = rules.choices()[option.id].overrules
    return HouseRule(option.id, str(option.title), text, str(option.off), option.id in rules, option.rule, overrules)


def bearing_on(game: AnyGame, options: Options, rule_ids: Iterable[str]) -> list[HouseRule]:
    """Where the table differs in any of these rules."""
    return [each for each in in_words(game, options) if any(map(each.bears_on, rule_ids))]


def in_words(game: AnyGame, options: Options) -> list[HouseRule]:
    """Where the table differs from the published game."""
    rules = game.table_rules(options)
    return [house_rule(game, rules, each.id) for each in content(game).agreements.options if each.id in rules]
