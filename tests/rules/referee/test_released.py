"""Links that are already in people's chats. They must open with the same verdict for good."""

import pytest

from tests.support.html import parse
from tests.support.referee import Visitor

RULINGS = [
    (
        "touti",
        "1GAMjOyPsOVSPwT0F8o4Ruf5AOBPJZbCQBxsNDXvzVCVUB4NyVjE4XiHe0wFbpKQDLAMSi0HhYQ80MjraEJjKU3NSgFImwKwaG1sLAA",
        "Not allowed: playing the 7 of swords",
    ),
    (
        "touti",
        "1_tFm18PvOYSnYJ6xR3I5sa5GOAqnO0AZphgcXaDsBYoFIFbSqYZ4TQmcDaHFAMRrQBOBGpUqgWbVxtYCAA",
        "Not allowed: announcing the ghna of coins",
    ),
    ("touti", "1swVZ0iPOc_gwpscJqA4mSXU4CaqJDEV4seCqhBQwoIiHFQXQ4gE1rECZuhicpGBFSWwtAA", "Not allowed: bidding 70"),
    (
        "dunya",
        "1_acEGqNirEDSOnaFzsSY5kJYEUq86iCsxIxfUGYjNYM6ImdQJ6VanMEG0l4MdgXYNh2wbWCX6yAFItiJRSDrQMza2FoA",
        "Not allowed: playing “Draw 2”",
    ),
    ("dunya", "12iCpYiMuVkAp0JK4mMGmCCk2zPHEBsyJsBRjooTqWFCuKgabUp6RD06ijkCvAQA", "Not allowed: playing 4"),
    (
        "dunya",
        "14zoWYCMuVkAp0JK4mMGmCCk2zPHEBlYnKmEUSaBwSCwGmwZLqo6gVA1yQmwtAA",
        "Allowed: playing 9 · taking the pile",
    ),
]


@pytest.mark.parametrize(("game", "token", "verdict"), RULINGS)
def test_a_released_ruling_still_opens(game, token, verdict):
    assert verdict in Visitor(f"/en/{game}/referee/{token}/").headline


def test_a_released_agreement_still_opens(client):
    page = parse(client.get("/en/dunya/referee/agree/1PGVkwqtG4ilh5P7aWgA/"))
    assert [box["value"] for box in page.select("input[checked]")] == ["free_pickup"]
