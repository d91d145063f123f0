"""Reports of mistakes, as an editor reads them."""

from urllib.parse import parse_qs

from django.urls import Resolver404, resolve, reverse
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.content import per_edition
from rules.desk.publishing import publisher
from rules.navigation import SECTIONS, menus
from rules.search import Document, finder
from rules.search.sources import FAQ, RULE
from rules.wording import wording

LONGEST_NAME = 60


def page_name(address: str) -> str:
    """In the editor's language: the page's title if search knows it, or else its section and what follows that."""
    if not address:
        return _("No page was named")
    path = _here(address)
    if document := _documents(get_language()).get(path):
        return f"{wording(document.game).title} · {document.kind.label} · {document.title}"
    try:
        match = resolve(path)
    except Resolver404:  # A release has taken the page away.
        return Truncator(address).chars(LONGEST_NAME)
    entries = [each for section in SECTIONS for each in menus[section]]
    game, query = match.kwargs.get("game"), parse_qs(address.partition("?")[2]).get("q", [])
    if game and (tab := next((each.label for each in entries if each.route == match.view_name), "")):
        return f"{wording(game).title} · {tab}"
    tabs = (each.label for each in entries if each.route.startswith(f"{match.namespace}:"))
    section = _("Search") if query else next(tabs, "") if match.namespace != "reading" else ""
    rest = " ".join(query) or "/".join(path.split("/")[4 if section else 3 : -1])
    parts = (game and wording(game).title, section, Truncator(rest).chars(LONGEST_NAME // 2))
    return " · ".join(map(str, filter(None, parts))) or path


def ways_to_mend(address: str) -> list[tuple[str, str]]:
    """The label and address of each form in which an editor can change what the page says."""
    document = _documents(get_language()).get(_here(address)) if address else None
    if document is None or document.kind not in (FAQ, RULE):
        return []
    forms = [(_("Add a note to it"), publisher().note_route)]
    if document.kind is FAQ and not document.is_editors:
        forms.insert(0, (_("Correct its wording"), publisher().correction_route))
    return [(label, reverse(route, query={"game": document.game.id, "on": document.id})) for label, route in forms]


def _here(address: str) -> str:
    return f"/{get_language()}/{address.partition('?')[0].split('/', 2)[2]}"


@per_edition
def _documents(language: str | None) -> dict[str, Document]:
    return {document.url(): document for document in finder().documents}
