from django import template

from rules.edits.models import Edit
from rules.edits.pages import address_of
from rules.edits.standing import Standing, standings

register = template.Library()
register.filter("edit_address", address_of)


@register.simple_tag
def edits_needing_attention() -> list[Standing]:
    return [each for each in standings(Edit.objects.filter(published__isnull=False)) if each.needs_attention]
