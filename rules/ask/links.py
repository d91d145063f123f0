"""Where "report a mistake" leads."""

from urllib.parse import quote

from django.conf import settings
from django.urls import reverse


def report_url(page: str) -> str:
    """The desk's own form, unless the operator has set an address. `page` is a path, perhaps with a query."""
    address: str = settings.REPORT_ADDRESS
    quoted = quote(page, safe="/")
    if not address:
        return f"{reverse('ask:report')}?page={quoted}"
    if "://" not in address:
        return f"mailto:{address.removeprefix('mailto:')}?subject={quoted}"
    return address.replace("{page}", quoted)
