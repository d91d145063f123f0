from quiz.models import Sitting
from tests.support.learners import answer_to


def sitting_at(url):
    return Sitting.objects.get(key=url.split("/")[-2])


def waiting_question(url):
    sitting = sitting_at(url)
    return sitting.question(sitting.number)


def answer_next(client, url, *, right=True, **options):
    fields = answer_to(waiting_question(url), right=right) | {"number": sitting_at(url).number}
    return client.post(url, fields, **options)


def hand_in(client, url):
    return client.post(url, {"hand_in": sitting_at(url).counter})


def finish(client, url, missing=()):
    """Answer the rest, wrongly where the question's number is in `missing`, and hand it in."""
    while (sitting := sitting_at(url)).unanswered:
        assert answer_next(client, url, right=sitting.number not in missing).status_code == 303
    assert hand_in(client, url).status_code == 303
    return sitting.get_absolute_url()
