"""What the site's own templates need."""

from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest

from rules.parts import INSTALLED_GAMES
from rules.wording import wording


def game_titles() -> list[tuple[str, str]]:
    return [(game.id, str(wording(game).title)) for game in INSTALLED_GAMES.values()]


def report_link(request: HttpRequest) -> dict[str, str]:
    """`report_url`: where to report a mistake on this page. It is empty unless the operator has set an address."""
    address: str = settings.REPORT_ADDRESS
    page = quote(request.path, safe="/")
    if address and "://" not in address:
        return {"report_url": f"mailto:{address.removeprefix('mailto:')}?subject={page}"}
    return {"report_url": address.replace("{page}", page)}
