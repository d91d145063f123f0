"""Friends at a table, each with a browser's cookies, who use only what their own page offers."""

from random import Random

from django.test import Client

from rules.engine import GAMES
from rules.players import LEVELS
from rules.rooms.models import Room
from tests.support.html import parse
from tests.support.practice import HTMX, Learner
from tests.support.rooms import join
from tutorials.friends import storage
from tutorials.friends.table import SharedTable

NAMES = ("Hind", "Omar", "Sara", "Yusuf", "Layla", "Idris", "Mona", "Karim")
SEATS_IN_ORDER_OF_JOINING = {"touti": "SNWE", "dunya": "ABCDEFGH"}


class Friend(Learner):
    def __init__(self, room, client, language="en", *, htmx=True):
        self.room, self.address = room, f"/{language}/{room.game}/friends/{room.key}/"
        super().__init__(self.address, client=client, htmx=htmx)

    @property
    def url(self):
        return self.address

    @property
    def row(self):
        return storage.row_of(self.room)

    @property
    def seat(self):
        """The one at the bottom of their screen."""
        return self.page.select_one(".play-now .table > .seat")["data-seat"]

    @property
    def awaited(self):
        return self.page.select_one("[data-awaited]")["data-awaited"]

    def look(self):
        return self._see(self.client.get(self.address))

    def refresh(self):
        """As the page's script does. The response is returned, since it may have nothing to show."""
        region = self.page.select_one("#room")
        headers = HTMX | {"Hakam-Live": region["data-live-version"]}
        response = self.client.get(region["data-live"], headers=headers)
        if response.status_code == 200:
            self._see(response)
        return response

    def post(self, **fields):
        """Whatever the page offers. The response is returned, and the page stays."""
        return self.client.post(self.address, fields, headers=self.headers)

    def press(self, act):
        """The button that does this to the table."""
        button = self.page.select_one(f'button[name=act][value^="{act}"]')
        assert button, f"{act} is not on the page"
        return self._see(self.client.post(self.address, {"act": button["value"]}, headers=self.headers, follow=True))


def open_table(game, name=NAMES[0], *, client=None, **setup):
    client = client or Client()
    client.get(f"/en/{game}/friends/")
    response = client.post(f"/en/{game}/friends/", {"name": name, **setup})
    assert response.status_code == 303, parse(response).main.text
    return Friend(Room.objects.get(key=response.url.split("/")[-2]), client)


def gather(game, people, **setup):
    """By seat, the host first."""
    host = open_table(game, **setup)
    guests = [Friend(host.room, join(host.room, name)) for name in NAMES[1:people]]
    return dict(zip(SEATS_IN_ORDER_OF_JOINING[game], [host.look(), *guests], strict=False))


def deal(friends, position=0, *moves):
    """Deal this position, or the one that this seed gives, and make these moves as if their seats had."""
    room = next(iter(friends.values())).room
    table = SharedTable(storage.row_of(room))
    game = GAMES[room.game]
    is_seed = isinstance(position, int)
    table.record.start(
        game.deal(Random(position), table.row.players, table.row.dealer) if is_seed else game.read_position(position)
    )
    for move in moves:
        assert table.record.add(game.read_move(move)) is None, move
    storage.save(table)
    return [friend.look() for friend in friends.values()]


def plain_tap(room):
    """Who is awaited, and the fields of a tap that the weakest computer player would make for them."""
    table = SharedTable(storage.row_of(room))
    seat = table.awaited
    decision = LEVELS[room.game][1](table.game.view(table.record.position, seat), seat, table.options, Random(0))
    return seat, {"move": str(decision.move)} if decision else {"do": "play-on"}


def play_round(friends, most_taps=80):
    """Yields after each tap. The coach must be off."""
    room = next(iter(friends.values())).room
    for _tap in range(most_taps):
        if not SharedTable(storage.row_of(room)).is_playing:
            return
        seat, tap = plain_tap(room)
        friends[seat].refresh()
        assert friends[seat].send(**tap).response.status_code == 200
        yield seat
    raise AssertionError("The round goes on.")
