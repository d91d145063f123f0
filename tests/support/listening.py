"""Listen to a real server's live stream, as a page does."""

import http.client

from tests.support.visitor import Visitor


class Stream:
    def __init__(self, server, page):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.connection.request("GET", page.main.select_one("[data-live]")["data-live-stream"])
        self.response = self.connection.getresponse()

    def __iter__(self):
        """Each version that is told, until the stream ends."""
        return (int(line.removeprefix(b"data: ")) for line in self.response if line.strip())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()


def new_sheet(server):
    """A scorer, and their page of a new Touti sheet."""
    visitor = Visitor(server)
    return visitor, visitor.submit(visitor.open("/en/touti/score/").form(), NS="نحن", EW="هم")


def add_round(visitor, sheet):
    return visitor.submit(sheet.form(itself="#round"), team="NS", bid="70", outcome="made")
