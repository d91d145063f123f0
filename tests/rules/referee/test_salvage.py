"""A link that does not open says why, and offers the cards that can still be read."""

import pytest

from rules import links
from tests.support.referee import Visitor

TABLES = [
    ("dunya", "deny, 7, 4, 9, slot=table, 12", {"pile": ["7", "deny"], "hand": ["4", "9"], "table": ["12"]}),
    ("dunya", "nothing, 3", {"pile": [], "hand": ["3"]}),
    ("dunya", "7, slot=request, give-pile, deny", {"pile": ["7"], "request": ["give-pile"], "hand": ["deny"]}),
    ("touti", "1c, 4c, slot=hand, 5o, 7e", {"trick": ["1c", "4c"], "hand": ["5o", "7e"]}),
]


def offer_on(visitor):
    link = visitor.form.select_one("[data-salvaged] a")
    return link and Visitor(link["href"])


@pytest.mark.parametrize(("game", "taps", "cards"), TABLES)
def test_a_link_cut_anywhere_is_not_ruled_on_and_offers_its_own_cards_or_none(game, taps, cards):
    *path, token, _ = Visitor.at(game, taps).address.split("/")
    offers = 0
    for length in range(len(token) - 1, 0, -5):
        cut = Visitor("/".join((*path, token[:length], "")))
        assert (cut.response.status_code, cut.rules(".outcome")) == (400, [])
        if kept := offer_on(cut):
            assert {slot: kept.cards_in(slot) for slot in cards} == cards
            offers += 1
    assert offers > 1


def test_trumps_that_nobody_gave_are_asked_for_again():
    address = Visitor.at("touti", "1c, 4c, slot=hand, 5o, 7e").address
    assert offer_on(Visitor(address[:-8] + "/")).asked == "trump"


def test_a_link_that_was_altered_within_offers_nothing():
    *path, token, _ = Visitor.at("dunya", "7, 9").address.split("/")
    altered = token[:2] + ("B" if token[2] == "A" else "A") + token[3:]
    assert not offer_on(Visitor("/".join((*path, altered, ""))))


@pytest.mark.parametrize("stray", [").", "،", "%E2%80%8F", "%20thanks"])
def test_what_a_chat_adds_after_a_link_does_no_harm(client, stray):
    ruled = Visitor.at("dunya", "7, 9")
    response = client.get(ruled.address + stray, follow=True)
    assert response.status_code == 200
    assert ruled.address in response.text


@pytest.mark.parametrize(
    ("trick", "hand", "reason", "kept"),
    [
        (["1c"], ["1c", "5o"], "only one of each card", ["5o"]),
        (["1c"], ["5o", "5o"], "cut short or altered", ["5o"]),
        (["1c", "2c", "3c", "4c", "5c"], ["5o"], "a fifth cannot join", ["5o"]),
    ],
)
def test_an_impossible_table_in_a_link_is_explained_with_the_rest_kept(trick, hand, reason, kept):
    position = {"hands": {"N": [], "E": [], "S": hand, "W": []}, "turn": "S", "trump": "o", "trick": trick}
    visitor = Visitor(f"/en/touti/referee/{links.pack({'position': position, 'case': ['trick', 'S']})}/")
    assert reason in visitor.problem
    assert offer_on(visitor).cards_in("hand") == kept
