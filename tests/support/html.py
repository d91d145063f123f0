from bs4 import BeautifulSoup


def parse(response):
    """A response, or a string of markup, as a tree to query with `select` and `select_one`."""
    return BeautifulSoup(response if isinstance(response, str) else response.content.decode(), "html.parser")
