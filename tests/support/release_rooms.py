"""What a release stores for people in company and for its editor, each left in the middle of things."""

from urllib.parse import urlsplit

from django.contrib.auth.hashers import make_password

from tests.support.edits import ENTRY, edit_fields
from tests.support.processes import hakam
from tests.support.visitor import Visitor

PASSWORD = "only for this recording"


def invited(server, page, name):
    """A new guest of the room whose invitation is on the page, and what they first see."""
    guest = Visitor(server)
    door = guest.open(f"/fr{urlsplit(page.main.select_one('[data-invite]')['data-invite']).path}")
    return guest, guest.submit(door.form("[name=name]"), name=name)


def pressed(visitor, page, button):
    control = page.main.select_one(button)
    form = page.form("[name]", f"#{control['form']}") if control.has_attr("form") else page.form(button)
    return visitor.submit(form, **{control["name"]: control["value"]})


def answered(visitor, page):
    form = page.form("[name=number]")
    return visitor.submit(form, answer=form.element.select_one("[name=answer]").get("value") or 1, check=1)


def class_test(server):
    organiser = Visitor(server)
    results = organiser.submit(organiser.open("/ar/touti/test/class/").form("[name=length]"), length=20)
    learner, page = invited(server, results, "سارة")
    question = learner.submit(page.form("button"))
    answered(learner, question)
    return {organiser: [results.path], learner: [page.path, urlsplit(question.path).path]}


def quiz_night(server):
    host = Visitor(server)
    lobby = host.submit(host.open("/ar/dunya/quiz/").form("[name=length]"), length=5)
    player, page = invited(server, lobby, "Omar")
    pressed(host, host.open(lobby.path), "[name=step]")
    answered(player, player.open(page.path))
    return {host: [lobby.path], player: [page.path]}


def table_of_friends(server, game):
    host = Visitor(server)
    lobby = host.submit(host.open(f"/ar/{game}/friends/").form("[name=name]"), name="هند")
    guest, page = invited(server, lobby, "هند")
    pressed(host, host.open(lobby.path), "[name=act][value^=deal]")
    return {host: [lobby.path], guest: [page.path]}


def the_desk(server):
    asker, editor = Visitor(server), Visitor(server)
    question = asker.submit(asker.open("/ar/ask/").form("[name=text]"), text=ENTRY["question_ar"], game="touti")
    make = f"User.objects.create(username='editor', password={make_password(PASSWORD)!r}, is_staff=1, is_superuser=1)"
    hakam("shell", "--command", make, data_dir=server.data_dir)
    editor.open("/desk/login/")
    token = editor.cookies["csrftoken"].value
    editor.open("/desk/login/?next=/desk/", {"username": "editor", "password": PASSWORD, "csrfmiddlewaretoken": token})
    form = editor.open("/desk/edits/entry/add/?game=touti")
    key = edit_fields(editor.open(form.path, edit_fields(form.text) | ENTRY | {"action": "publish"}).text)["key"]
    return {asker: [question.path, f"/ar/touti/faq/{key}/"]}


def gather(server):
    """Each visitor, with the links that they hold."""
    tables = table_of_friends(server, "touti") | table_of_friends(server, "dunya")
    return the_desk(server) | class_test(server) | quiz_night(server) | tables
