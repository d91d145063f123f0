"""What a quiz's screens show. All of them ask at the same moment, so what they share is worked out and drawn once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, lru_cache

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from quiz.exams.setting import players
from quiz.models import Night, Paper, Reply
from quiz.night.running import awaited
from quiz.night.scoring import Standing, podium, standings
from quiz.night.spread import spread_of
from quiz.puzzles import Attempt, Mode, Question, present
from rules.reading.figures import reading_part
from rules.rooms.access import Visit
from rules.rooms.codes import shown_code
from rules.rooms.models import Room

MOST_KEPT = 256
LEADERS_ON_SCREEN = 8
LEADERS_ON_PHONE = 5
PHONES_WAIT_SECONDS = (2, 3, 4, 5, 6)
"""After the deadline. The host's screen calls time first; if it is gone the phones do, but not all at once."""


@lru_cache(MOST_KEPT)
def question_of(room_key: str, number: int) -> Question:
    return Paper.objects.get(room__key=room_key).question(number - 1)


@lru_cache(MOST_KEPT)
def _drawn(
    room_key: str, number: int, template: str, mode: Mode, attempt: Attempt | None, _language: str | None
) -> SafeString:
    return render_to_string(template, {"question": present(question_of(room_key, number), attempt, mode=mode)})


@lru_cache(MOST_KEPT)
def _standings(room_key: str, _version: int, revealed: int) -> Mapping[int, Standing]:
    return {each.member: each for each in standings(players(Room.objects.get(key=room_key)), revealed)}


@lru_cache(MOST_KEPT)
def _spread(room_key: str, _version: int, number: int, _language: str | None) -> SafeString:
    question = question_of(room_key, number)
    replies = Reply.objects.filter(member__room__key=room_key, member__removed=False, number=number)
    responses = replies.values_list("response", flat=True)
    context = {"game": question.game, "spread": spread_of(question, list(responses))}
    return render_to_string("night/question.html#spread", context)


@dataclass(frozen=True)
class Screen:
    """A player's phone, or the screen of a host who does not play. Only `stage` decides whether an answer is drawn."""

    visit: Visit
    night: Night
    unreadable: Attempt | None = None
    """An answer that was just sent, and is shown again with what is wrong with it."""

    @property
    def stage(self) -> str:
        return "podium" if self.visit.room.closed else self.night.stage

    @property
    def plays(self) -> bool:
        return self.visit.me.takes_part

    @cached_property
    def reply(self) -> Reply | None:
        return Reply.objects.filter(member=self.visit.me, number=self.night.number).first() if self.plays else None

    @cached_property
    def seconds_left(self) -> float | None:
        deadline = self.night.deadline
        return max(0, (deadline - timezone.now()).total_seconds()) if deadline and self.stage != "podium" else None

    @property
    def calls_time_at(self) -> datetime | None:
        deadline, member = self.night.deadline, self.visit.me
        if not deadline or self.stage == "podium":
            return None
        wait = 0 if member.hosts else PHONES_WAIT_SECONDS[member.pk % len(PHONES_WAIT_SECONDS)]
        return deadline + timedelta(seconds=wait)

    @property
    def can_answer(self) -> bool:
        return self.plays and not self.reply and self.seconds_left != 0

    @property
    def question(self) -> SafeString:
        mode, attempt = (Mode.TEST, self.unreadable) if self.can_answer else (Mode.SHOWN, None)
        return self._draw("puzzles/question.html#body", mode, attempt)

    @property
    def given(self) -> SafeString:
        return self._draw("night/question.html#given", Mode.SHOWN, self._attempt)

    @property
    def solved_table(self) -> SafeString:
        return self._draw("night/question.html#table", Mode.REVIEW)

    @property
    def explanation(self) -> SafeString:
        return self._draw("night/question.html#explanation", Mode.REVIEW, self._attempt)

    @property
    def spread(self) -> SafeString:
        return _spread(self.visit.room.key, self.visit.room.version, self.night.number, get_language())

    @property
    def cover(self) -> Sequence[str]:
        return reading_part(self.visit.game).cover if self.visit.game in reading_part else ()

    @property
    def code(self) -> str:
        return shown_code(self.visit.room)

    @cached_property
    def player_count(self) -> int:
        return players(self.visit.room).count()

    @cached_property
    def answered(self) -> int:
        return self.player_count - awaited(self.night).count()

    @cached_property
    def _ranked(self) -> Mapping[int, Standing]:
        return _standings(self.visit.room.key, self.visit.room.version, self.night.revealed)

    @property
    def standing(self) -> Standing | None:
        found = self._ranked.get(self.visit.me.pk)
        return found if found and found.asked else None

    @property
    def leaders(self) -> list[Standing]:
        """The best few, and this player wherever they stand."""
        ranked = [each for each in self._ranked.values() if each.asked]
        best = ranked[: LEADERS_ON_PHONE if self.plays else LEADERS_ON_SCREEN]
        return [*best, self.standing] if self.standing and self.standing not in best else best

    @property
    def podium(self) -> list[list[Standing]]:
        return podium(self._ranked.values())

    @property
    def _attempt(self) -> Attempt | None:
        return self.reply.attempt if self.reply else None

    def _draw(self, template: str, mode: Mode, attempt: Attempt | None = None) -> SafeString:
        return _drawn(self.visit.room.key, self.night.number, template, mode, attempt, get_language())
