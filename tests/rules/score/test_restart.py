import pytest

from tests.support.processes import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.server


def totals(page):
    return [int(total.text) for total in page.main.select("[data-total]")]


def test_a_sheet_and_a_form_left_open_survive_the_server_being_killed(tmp_path):
    with Server(tmp_path) as server:
        scorer = Visitor(server)
        sheet = scorer.submit(scorer.open("/ar/touti/score/").form(), NS="نحن", EW="هم")
        sheet = scorer.submit(sheet.form("[name=bid]"), team="NS", bid="90", outcome="made")
        follow = scorer.open(f"{sheet.path}share/").main.select_one("[data-follow] a")["href"].removeprefix(server.url)

    with Server(tmp_path) as server:
        scorer.use(server)
        assert scorer.open("/ar/touti/score/").main.select_one(f"a[href='{sheet.path}']")
        scorer.submit(sheet.form("[name=bid]"), team="NS", bid="70", outcome="failed")
        followed = Visitor(server).open(follow)
    assert totals(followed) == [90, 70]
    assert "نحن" in followed.main.text
