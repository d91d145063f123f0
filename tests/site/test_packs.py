"""What the server hands a phone to save. `tests/browser/test_offline.py` has the phone's side."""

import re

from hakam import packs
from rules.engine.touti import TOUTI
from tests.support.offline import unpacked


def test_a_saved_page_is_the_page_and_every_file_that_it_names_is_saved(client):
    pack, contents = unpacked("pages", TOUTI), client.get("/ar/touti/offline.json").json()
    pages = {address: "\n".join(pack["lines"][line] for line in lines) for address, lines in pack["pages"].items()}
    assert {*pages, *contents["files"]} == set(contents["urls"])
    assert set(re.findall(r'"(/static/[^"#]+)', "".join(pack["lines"]))) <= set(contents["files"])
    for address in list(pages)[::15]:
        assert pages[address].replace(packs.HOST, "testserver") == client.get(address).text, address


def test_a_request_does_not_wait_for_another_pack_to_be_built(client):
    with packs._building:
        response = client.get("/en/dunya/offline/search.gz")
    assert (response.status_code, response["Retry-After"]) == (202, "2")
    assert "public" not in response["Cache-Control"]
