from quiz.models import Sitting
from tests.support.learners import answer_to


def sitting_at(url):
    return Sitting.objects.get(key=url.split("/")[-2])


def waiting_question(url):
    sitting = sitting_at(url)
    return sitting.paper.question(sitting.places[sitting.answered])


def answer_next(client, url, *, right=True, **options):
    fields = answer_to(waiting_question(url), right=right) | {"number": sitting_at(url).number}
    return client.post(url, fields, **options)


def finish(client, url, missing=()):
    """Answer the rest, wrongly where the question's number is in `missing`."""
    while not (sitting := sitting_at(url)).finished:
        assert answer_next(client, url, right=sitting.number not in missing).status_code == 303
    return url
