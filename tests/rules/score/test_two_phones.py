from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rules.models import Sheet
from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db


@pytest.fixture
def phones():
    first = Phone.starting("touti").bid("NS", 70)
    return first, Phone(first.url)


def at_once(senders):
    start = Barrier(len(senders))

    def send(sender):
        phone, form = sender
        start.wait()
        try:
            return phone.client.post(*form).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(senders)) as threads:
        return list(threads.map(send, senders))


def test_a_form_sent_twice_adds_one_round_but_the_same_bid_may_come_again(phones):
    phone, _ = phones
    form = phone.filled("#round", team="EW", bid=80, outcome="made")
    assert (phone.post(*form).post(*form).status, phone.totals) == (200, [70, 80])
    assert phone.bid("EW", 80).totals == [70, 160]


def test_undo_sent_twice_takes_one_round(phones):
    phone, _ = phones
    undo = phone.bid("EW", 80).filled("form[action$='remove/']")
    assert phone.post(*undo).post(*undo).totals == [70, 0]
    restore = phone.filled("form[action$='restore/']")
    assert phone.post(*restore).post(*restore).totals == [70, 80]


def test_different_rounds_from_two_phones_are_both_kept_and_pointed_out(phones):
    first, second = phones
    assert "different phones" not in first.bid("EW", 80).text(".notice")
    assert second.bid("NS", 100).totals == [170, 80]
    assert "different phones" in second.text(".notice")


def test_the_same_round_from_a_second_phone_waits_to_be_confirmed(phones):
    first, second = phones
    first.bid("EW", 80)
    assert (second.bid("EW", 80).status, second.totals) == (409, [70, 80])
    assert second.add(outcome="made").totals == [70, 160]


def test_an_old_undo_takes_the_round_that_it_showed(phones):
    first, second = phones
    first.bid("EW", 80)
    assert second.press("remove").totals == [0, 80]


def test_an_old_page_cannot_overwrite_or_remove_a_newer_correction(phones):
    first, second = phones
    third = Phone(first.url)
    second.correct(1)
    first.correct(1).add(bid=100, outcome="made")
    assert (third.press("remove").status, third.totals) == (409, [100, 0])
    assert (second.add(bid=110, outcome="made").status, second.value("bid")) == (409, ["110"])
    assert "made the bid of 100" in second.text(".last-round")
    assert second.add(outcome="made").totals == [110, 0]


def test_a_correction_of_a_removed_round_is_kept_to_be_added(phones):
    first, second = phones
    second.correct(1)
    first.press("remove")
    assert (second.add(bid=110, outcome="made").status, second.totals) == (409, [0, 0])
    assert second.add(outcome="made").totals == [110, 0]


def test_a_removed_round_cannot_be_put_back_once_the_sheet_has_moved_on(phones):
    first, second = phones
    first.press("remove")
    second.bid("EW", 80)
    assert (first.press("restore").status, first.totals) == (409, [0, 80])


def test_no_round_is_added_after_another_phone_has_ended_the_match(phones):
    first, second = phones
    first.bid("NS", 230).bid("NS", 230).bid("NS", 70)
    assert (second.bid("EW", 80).status, second.totals, second.value("bid")) == (409, [600, 0], ["80"])


def test_old_settings_do_not_overwrite_newer_ones(phones):
    first, second = (phone.settings() for phone in phones)
    first.press("settings", NS="Lions")
    assert (second.press("settings", EW="Eagles").status, second.value("EW")) == (409, ["Eagles"])
    assert Sheet.objects.get().names == {"NS": "Lions"}


def test_counts_are_not_given_to_whoever_has_taken_the_seat_since():
    first = Phone.starting("dunya", A="Noura", B="Fahd", C="Reem")
    second = Phone(first.url)
    first.settings().press("settings", A="")
    assert (second.add(A=0, B=5, C=9).status, second.totals) == (409, [0, 0])


@pytest.mark.django_db(transaction=True)
def test_eight_phones_at_the_same_instant_lose_nothing():
    phone = Phone.starting("dunya", A="Noura", B="Fahd")
    phones = [Phone(phone.url) for _ in range(8)]
    assert at_once([(each, each.filled("#round", B=2**place)) for place, each in enumerate(phones)]) == [303] * 8
    assert phone.open(phone.url).totals == [0, 255]


@pytest.mark.django_db(transaction=True)
def test_taps_that_arrive_together_count_once(phones):
    phone, _ = phones
    assert at_once([(phone, phone.filled("#round", team="EW", bid=80, outcome="made"))] * 4) == [303] * 4
    assert phone.open(phone.url).totals == [70, 80]
    at_once([(phone, phone.filled(".rematch"))] * 4)
    assert Sheet.objects.count() == 2


def test_a_corrected_number_after_a_lost_reply_corrects_the_round(phones):
    phone, other = phones
    action, form = phone.filled("#round", team="EW", outcome="made")
    for bid in (80, 90, 100):
        assert phone.post(action, form | {"bid": bid}).totals == [70, bid]
    assert phone.page.select("[data-resent]")
    assert "different phones" not in phone.text(".notice")
    other.open(other.url).correct(2).add(bid=120, outcome="made")
    assert (phone.post(action, form | {"bid": 100}).status, phone.totals) == (409, [70, 120])
    assert phone.add(outcome="made").totals == [70, 220]


def test_a_round_sent_again_after_it_was_removed_is_not_brought_back_unasked(phones):
    phone, other = phones
    form = phone.filled("#round", team="EW", bid=80, outcome="made")
    phone.post(*form).press("remove")
    other.bid("NS", 90)
    assert (phone.post(*form).status, phone.totals) == (409, [160, 0])
    assert phone.add(outcome="made").totals == [160, 80]


def test_rounds_that_waited_on_one_phone_do_not_clash_with_each_other(phones):
    phone, _ = phones
    action, form = phone.filled("#round", team="EW", bid=80, outcome="made")
    phone.post(action, form | {"token": "a1"}).post(action, form | {"token": "a2", "follows": "a1"})
    assert (phone.totals, phone.page.select("[data-overlap]")) == ([70, 160], [])


def test_a_double_tap_makes_one_sheet_and_an_old_form_a_new_one():
    phone = Phone("/en/touti/score/")
    form = phone.filled("form", NS="Lions")
    assert not Sheet.objects.exists()
    first = phone.post(*form).url
    assert phone.post(*form).url == first
    assert phone.bid("NS", 70).post(*form).post(*form).totals == [0, 0]
    assert Sheet.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_starts_that_arrive_together_make_one_sheet():
    phone = Phone("/en/touti/score/")
    assert at_once([(phone, phone.filled("form"))] * 4) == [303] * 4
    assert Sheet.objects.count() == 1
