"""A quiz night or a class's test, with test clients for its people."""

from django.test import Client

from quiz.models import Night, Paper
from rules.rooms.models import Room
from tests.support.html import parse
from tests.support.learners import answer_to
from tests.support.rooms import join


class Gathering:
    def __init__(self, form_url, **chosen):
        self.host = Client()
        self.language = form_url.split("/")[1]
        assert self.host.post(form_url, {"length": 5} | chosen).status_code == 303
        self.room = Room.objects.latest("pk")
        self.paper = Paper.objects.get(room=self.room)
        self.url, self.results_url = (
            f"/{self.language}/{path.split('/', 2)[2]}" for path in (self.room.get_absolute_url(), self.room.owner_url)
        )

    def join(self, name):
        return join(self.room, name, self.language)

    def results(self):
        return parse(Client().get(self.results_url)).main

    def grid(self):
        """Each row of the results, as a name and a sign for each question."""
        rows = self.results().select("tr[data-attempt]")
        return [(row.th.text, "".join(cell.text for cell in row.select("td[class]"))) for row in rows]


class Quiz(Gathering):
    def __init__(self, game="touti", language="en", **chosen):
        super().__init__(f"/{language}/{game}/quiz/", **chosen)

    @property
    def night(self):
        return Night.objects.get(room=self.room)

    @property
    def question(self):
        return self.paper.question(self.night.number - 1)

    def screen(self, client):
        return parse(client.get(self.url, headers={"HX-Request": "true"})).select_one("#night")

    def move_on(self, client=None):
        return (client or self.host).post(self.url, {"step": self.night.step})

    def ask(self):
        """Move on to the next question."""
        number = self.night.number
        while self.night.number == number:
            assert self.move_on().status_code == 303

    def finish(self):
        while not Room.objects.get(pk=self.room.pk).closed:
            assert self.move_on().status_code == 303

    def answer(self, client, *, right=True):
        return client.post(self.url, answer_to(self.question, right=right) | {"number": self.night.number})


class ClassTest(Gathering):
    def __init__(self, game="touti", language="en", **chosen):
        super().__init__(f"/{language}/{game}/test/class/", **chosen)

    def begin(self, client):
        """The address of the attempt."""
        return client.post(self.url).url
