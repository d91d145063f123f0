"""A visitor without JavaScript, who keeps cookies, follows redirects and fills in the forms of real servers' pages."""

from dataclasses import dataclass
from functools import cached_property
from http.cookies import SimpleCookie
from itertools import cycle
from urllib.parse import urldefrag, urlencode, urljoin

from tests.support.html import fields_of, parse


@dataclass(frozen=True)
class Page:
    path: str
    status: int
    text: str

    @cached_property
    def main(self):
        """All of it, if it is a fragment."""
        is_whole = "</main>" in self.text
        return parse(self.text[self.text.index("<main") : self.text.index("</main>")] if is_whole else self.text)

    def form(self, containing="[name]", itself=""):
        """The first form that posts and has such a control."""
        element = self.main.select_one(f"form[method=post]{itself}:has({containing})")
        assert element, f"{self.path} has no form with {containing}"
        return Form(element, urldefrag(urljoin(self.path, element.get("action", ""))).url, fields_of(element))


@dataclass(frozen=True)
class Form:
    element: object
    action: str
    fields: dict


class Visitor:
    """With several servers, each request goes to the next in turn."""

    def __init__(self, *servers):
        self.cookies = SimpleCookie()
        self.use(*servers)

    def use(self, *servers):
        self._servers = cycle(servers)

    def open(self, path, fields=None, headers=()):
        cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in [*self.cookies.items()])
        headers = dict(headers, Cookie=cookies)
        if fields is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        response = self._request(path, None if fields is None else urlencode(fields, doseq=True), headers)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if location := response.getheader("Location"):
            return self.open(urldefrag(urljoin(path, location)).url)
        return Page(path, response.status, response.content.decode())

    def submit(self, form, **typed):
        return self.open(form.action, form.fields | typed)

    def _request(self, path, body, headers):
        return next(self._servers).request(path, body, headers)
