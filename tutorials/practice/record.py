"""The round in play: its deal and moves, indexed so that no request has to replay them all."""

import json
import zlib
from functools import lru_cache
from typing import Any

from rules.engine import Accepted, AnyGame, Move, Refused, Replay, Ruling, Scenario, Step
from rules.parts import INSTALLED_GAMES
from tutorials.models import StoredGame

CHECKPOINT_EVERY = 32
MOST_REMEMBERED = 4096


class Record:
    """Reads and changes the row's `deal` and `moves`, and the two indexes that follow from them.

    `checkpoints` holds every 32nd position, and `digests` a number for each position, the deal first.
    """

    def __init__(self, row: StoredGame) -> None:
        self.row = row
        self.game = INSTALLED_GAMES[row.game]
        self.options = self.game.table_rules(row.options)
        self._steps: dict[int, Step[Any]] = {}
        self._positions: dict[int, Any] = {}

    def __len__(self) -> int:
        return len(self.row.moves)

    @property
    def position(self) -> Any:
        return self.step(len(self) - 1).position if len(self) else self.position_before(0)

    def move(self, index: int) -> Move:
        return self.game.read_move(self.row.moves[index])

    def last_by(self, seat: str) -> int | None:
        moves = self.row.moves
        return next((index for index in reversed(range(len(self))) if moves[index].startswith(f"{seat} ")), None)

    def position_before(self, index: int) -> Any:
        if index not in self._positions:
            self._replay_block(index // CHECKPOINT_EVERY)
        return self._positions[index]

    def step(self, index: int) -> Step[Any]:
        if index not in self._steps:
            self._replay_block(index // CHECKPOINT_EVERY)
        step = self._steps[index]
        if index == len(self) - 1 and (ending := self._adjudication(step.position)):
            return Step(step.move, ending.position, step.events + ending.events)
        return step

    def scenario(self) -> Scenario[Any]:
        return Scenario(self.game, self.position_before(0), tuple(map(self.move, range(len(self)))), self.options)

    def start(self, deal: Any) -> None:
        self.row.deal = self.game.write_position(deal)
        self.row.moves, self.row.checkpoints, self.row.digests = [], [], [_digest(self.row.deal)]
        self._steps, self._positions = {}, {0: deal}

    def add(self, move: Move) -> Ruling | None:
        """Make the move, or say why it cannot be made."""
        outcome = self.game.apply(self.position, move, self.options)
        if isinstance(outcome, Refused):
            return outcome.ruling
        assert isinstance(outcome, Accepted)
        self._steps[len(self)] = Step(move, outcome.position, outcome.events)
        written = self.game.write_position(outcome.position)
        self.row.moves.append(str(move))
        self.row.digests.append(_digest(written))
        self._positions[len(self)] = outcome.position
        if len(self) % CHECKPOINT_EVERY == 0:
            self.row.checkpoints.append(written)
        return None

    def cut(self, length: int) -> None:
        del self.row.moves[length:], self.row.digests[length + 1 :], self.row.checkpoints[length // CHECKPOINT_EVERY :]
        self._steps, self._positions = {}, {}

    def _replay_block(self, block: int) -> None:
        """From one checkpoint to the next."""
        first = block * CHECKPOINT_EVERY
        start = json.dumps(self.row.checkpoints[block - 1] if block else self.row.deal)
        moves = tuple(self.row.moves[first : first + CHECKPOINT_EVERY])
        replay = _replayed(self.game, tuple(self.row.options), start, moves)
        self._steps.update(enumerate(replay.steps, first))
        self._positions.update(enumerate(replay.positions, first))

    def _adjudication(self, position: Any) -> Accepted[Any] | None:
        """The engine looks through a history for repetitions, so it needs only the positions that could be one."""
        digests = self.row.digests
        if digests.count(digests[-1]) == 1:
            return None
        alike = (self.position_before(index) for index, digest in enumerate(digests[:-1]) if digest == digests[-1])
        return self.game.adjudicate([*alike, position])


@lru_cache(maxsize=MOST_REMEMBERED)
def _replayed(game: AnyGame, options: tuple[str, ...], start: str, moves: tuple[str, ...]) -> Replay[Any]:
    """Every seat asks for the same moves, and next time for those and one more: so a process applies each once."""
    rules = game.table_rules(options)
    if not moves:
        return Replay(game.read_position(json.loads(start), options=rules), (), None)
    earlier = _replayed(game, options, start, moves[:-1])
    if earlier.stop:
        return earlier
    last = Scenario(game, earlier.position, (game.read_move(moves[-1]),), rules).replay()
    return Replay(earlier.start, earlier.steps + last.steps, last.stop)


def _digest(written: dict[str, Any]) -> int:
    """Equal for positions that differ only in the order of their cards."""
    return zlib.crc32(_unordered(written).encode())


def _unordered(data: object) -> str:
    if isinstance(data, dict):
        return repr([(key, _unordered(data[key])) for key in sorted(data)])
    return repr(sorted(map(str, data)) if isinstance(data, list) else data)
