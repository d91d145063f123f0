"""The tags of `{% load display %}`. `docs/pages.md` lists them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from django import template
from django.template import Context, Template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from rules import navigation
from rules.agreement.words import TABLES_RULE
from rules.content import Basis, Example, Source, content
from rules.display import rulings
from rules.display.controls import Control, wrapped
from rules.display.model import CardView, RowView, TableView
from rules.display.painter import draw_card, draw_cards, draw_table, picture, table_part
from rules.display.stepper import ExampleView, Stepper, draw_example
from rules.engine import AnyGame, Ruling
from rules.languages import one_line, text_language
from rules.wording import Names, wording

register = template.Library()

View = CardView | RowView | TableView | rulings.RulingView | ExampleView | Stepper


@register.simple_tag(takes_context=True)
def draw(context: Context, view: View) -> SafeString:
    """Each view has one template, which sees the view under the template's own name."""
    assert context.template is not None
    drawn = context.template.engine.get_template(f"display/{view.template}.html")
    if isinstance(view, CardView):
        face = _face(drawn, replace(view, control=None), view.mark and text_language())
        return wrapped(face, view.control, f"slot at-{view.place}" if view.place else "slot")
    return drawn.render(context.new({view.template: view}))


@lru_cache(maxsize=4096)
def _face(drawn: Template, view: CardView, language: str | None) -> SafeString:
    """Cards are most of a table's cost, and the same few come again and again. Only a mark's words vary by language."""
    return drawn.render(Context({"card": view}))


@register.simple_block_tag
def tappable(content: SafeString, control: Control | None, classes: str) -> SafeString:
    return wrapped(content, control, classes)


@register.simple_tag(takes_context=True)
def card(context: Context, game: AnyGame, card_id: str) -> SafeString:
    return draw(context, draw_card(game, card_id))


@register.simple_tag(takes_context=True)
def cards(context: Context, game: AnyGame, ids: Iterable[str], size: str = "") -> SafeString:
    return draw(context, draw_cards(game, ids.split() if isinstance(ids, str) else ids, size=size))


@register.simple_tag(takes_context=True)
def table(context: Context, game: AnyGame, position: object, **choices: Any) -> SafeString:
    return draw(context, draw_table(game, position, **choices))


@register.simple_tag(takes_context=True)
def ruling(
    context: Context, game: AnyGame, ruled: Ruling, names: Names | None = None, viewer: str | None = None
) -> SafeString:
    return draw(context, rulings.draw_ruling(game, ruled, names=names, viewer=viewer))


@register.simple_tag(takes_context=True)
def example(context: Context, game: AnyGame, shown: Example, brief: bool = False) -> SafeString:
    assert shown.scenario.game is game
    return draw(context, draw_example(shown, brief=brief))


@register.inclusion_tag("display/from_editor.html")
def from_editor(game: AnyGame, on: str) -> dict[str, object]:
    """Goes wherever a rule or an answer is shown in full: what the editor did to it, and their notes on it."""
    book = content(game)
    return {"editor": on in book.faq and book.faq[on].editor, "notes": book.editor_notes(on)}


@register.simple_tag
def cite(rule: rulings.RuleLink) -> SafeString:
    return format_html(
        '<a class="rule-link" data-rule="{}" href="{}" hx-boost="false">{}{}</a>',
        rule.id,
        rule.url,
        icon("book"),
        rule.title,
    )


@register.simple_tag
def rule_link(game: AnyGame, rule: str) -> SafeString:
    return cite(rulings.rule_link(game, rule))


@register.inclusion_tag("display/basis.html")
def basis(name: str | None, source: Source | None = None, is_tables_rule: bool = False) -> dict[str, object]:
    """Only the exceptions are put in words: what has no mark is published, and advice has no basis."""
    known = Basis(name) if name else None
    if is_tables_rule:
        return {"basis": Basis.HOUSE, "words": TABLES_RULE[0], "meaning": TABLES_RULE[1]}
    if known in rulings.BASIS_WORDS:
        words, meaning = rulings.BASIS_WORDS[known], rulings.BASIS_MEANINGS[known]
        return {"basis": known, "source": source, "words": words, "meaning": meaning}
    return {"basis": known, "source": source}


@register.simple_tag
@cache  # A page has dozens, and `static` is a tenth of its time.
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon icon-{0}" aria-hidden="true"><use href="{1}#{0}"/></svg>', name, static("img/icons.svg")
    )


@register.simple_tag
def suit(game: AnyGame, letter: str) -> SafeString:
    return format_html(
        '<svg class="suit" viewBox="-24 -24 48 48" aria-hidden="true"><use href="{}"/></svg>', picture(game, letter)
    )


@register.simple_block_tag
def verdict(content: SafeString, is_right: bool, title: str = "") -> SafeString:
    kind, sign, words = ("right", "check", _("That’s right")) if is_right else ("wrong", "cross", _("Not quite"))
    return format_html(
        '<div class="verdict" data-verdict="{}" data-announce><p class="verdict-title">{}{}</p>{}</div>',
        kind,
        icon(sign),
        title or words,
        content,
    )


def _scripted_button(action: str, url: str, label: str) -> SafeString:
    return format_html(
        '<button type="button" class="button no-print" data-{}="{}" hidden>{}{}</button>',
        action,
        url,
        icon(action),
        label,
    )


@register.simple_tag
def share_button(url: str = "", label: str = "") -> SafeString:
    return _scripted_button("share", url, label or _("Share"))


@register.simple_tag
def copy_button(url: str = "", label: str = "") -> SafeString:
    return _scripted_button("copy", url, label or _("Copy the link"))


@register.simple_tag
def print_button(label: str = "") -> SafeString:
    return _scripted_button("print", "", label or _("Print"))


@register.filter
def game_name(game: AnyGame) -> str:
    return str(wording(game).title)


register.simple_tag(navigation.text_direction)


@register.simple_tag(takes_context=True)
def page_frame(context: Context) -> navigation.Frame:
    return navigation.page_frame(context.get("request"), context.get("game") or None, context.get("page_url") or "")


@register.simple_tag
def game_styles() -> SafeString:
    """Every game's, because a search can bring any game's cards to any page."""
    return format_html_join("", "{}", ([game_style(game, "style")] for game in table_part))


@register.simple_tag
def game_style(game: AnyGame, name: str) -> SafeString:
    return format_html('<link rel="stylesheet" href="{}">', static(f"games/{game}/{name}.css"))


@register.filter
def menu(game: AnyGame, name: str) -> list[navigation.Link]:
    return navigation.links(navigation.Menu(name), game)


register.filter(navigation.offers)


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """Keep a block's text, as one line that is safe in an attribute, to use it more than once."""
    return mark_safe(one_line(content).replace('"', "&quot;"))  # noqa: S308 - rendering has escaped it
