"""What every template may use."""

from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest


def report_link(request: HttpRequest) -> dict[str, str]:
    """`report_url`: where to report a mistake on this page. It is empty unless the operator has set an address."""
    address: str = settings.REPORT_ADDRESS
    page = quote(request.path, safe="/")
    if address and "://" not in address:
        return {"report_url": f"mailto:{address.removeprefix('mailto:')}?subject={page}"}
    return {"report_url": address.replace("{page}", page)}
