from collections.abc import Iterable

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.agreement import RULES, addressed_rules, agreement_url, bearing_on, in_words, with_rules
from rules.agreement.addresses import with_way_back
from rules.agreement.forms import MOST_BUTTONS
from rules.engine import AnyGame, Options
from rules.wording.base import in_steps, listed

register = template.Library()


@register.simple_tag(takes_context=True)
def agree_url(context: Context, game: AnyGame, back: str = "") -> str:
    """The page of this browser's house rules, with a way back to this one."""
    return with_way_back(reverse("referee:agree", args=[game]), back or context["request"].get_full_path())


@register.inclusion_tag("agreement/badge.html", takes_context=True)
def house_badge(context: Context, game: AnyGame, rules: Options, back: str = "") -> dict[str, object]:
    """Nothing for the published game. In the answer to a POST, `back` must name the page."""
    if not (changed := in_words(game, rules)):
        return {}
    address = with_way_back(agreement_url(game, rules), back or context["request"].get_full_path())
    return {"changed": changed, "address": address}


@register.inclusion_tag("agreement/our_rules.html", takes_context=True)
def our_rules(context: Context, region: str, game: AnyGame | None = None) -> dict[str, object]:
    """On a cached page whose address has no rules: the means to get the reader's own, in one game or in all.

    A script then replaces the element whose id is `region`; without one there is a link.
    """
    request = context["request"]
    here = request.get_full_path()
    if RULES in request.GET or (game and not game.options):
        return {}
    return {"game": game, "region": region, "here": here, "address": with_way_back(reverse("house-rules"), here)}


@register.inclusion_tag("agreement/differences.html", takes_context=True)
def table_differs(context: Context, game: AnyGame, rule_ids: str | Iterable[str]) -> dict[str, object]:
    """How the rules in the page's address change these rules of the game."""
    rules = addressed_rules(context["request"], game)
    differences = bearing_on(game, rules, [rule_ids] if isinstance(rule_ids, str) else rule_ids)
    return {"request": context["request"], "game": game, "rules": rules, "differences": differences}


@register.filter
def option_values(game: AnyGame, option: str) -> str:
    """Empty for a switch."""
    scale = game.default_rules.choices()[option].scale
    if not scale:
        return ""
    if len(scale) <= MOST_BUTTONS:
        return listed(map(str, scale), "or")
    blanks = {"lowest": scale[0], "highest": scale[-1], "steps": in_steps(scale.step)}
    return _("From %(lowest)s to %(highest)s, %(steps)s") % blanks


@register.filter
def taking_rules(address: str) -> str:
    """As a way back: the agreement's page fills in the rules that were saved."""
    return with_rules(address, ())
