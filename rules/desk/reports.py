"""Reports of mistakes, as an editor reads them."""

import re
from urllib.parse import unquote

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.content import per_edition
from rules.search import Document, finder
from rules.wording import wording


def page_name(address: str) -> str:
    """The title of a page that search knows, in the editor's language. Any other goes by its address."""
    if not address:
        return _("No page was named")
    here = reverse("home") + address.partition("?")[0].split("/", 2)[2]
    pages = _pages(get_language())
    if document := pages.get(here) or pages.get(re.sub(r"(?<=/)[0-9]+/$", "", here)):  # or a numbered step of one
        return f"{wording(document.game).title} · {document.kind.label} · {document.title}"
    return Truncator(unquote(address)).chars(60)


@per_edition
def _pages(language: str) -> dict[str, Document]:
    return {document.url(): document for document in finder().documents}
