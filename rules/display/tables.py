from collections.abc import Collection, Iterable, Mapping

from rules.display.controls import Control, Fact, Mark, PerCard, Zone
from rules.display.model import RowView, TableView
from rules.display.painter import Painter, layout_of
from rules.engine import NO_OPTIONS, AnyGame, Options
from rules.wording import as_you, wording


def draw_table(
    game: AnyGame,
    position: object,
    *,
    viewer: str | None = None,
    you: bool = False,
    open_hands: bool = False,
    open_down: bool = False,
    controls: PerCard[Control] = None,
    marks: PerCard[Mark] = None,
    seat_controls: Mapping[str, Control] | None = None,
    seat_marks: Mapping[str, Mark] | None = None,
    names: Mapping[str, str] | None = None,
    hide: Collection[Fact] = (),
    options: Options = NO_OPTIONS,
) -> TableView:
    """No card that the viewer could not see is in the result, unless `open_hands` or `open_down` asks for it."""
    layout = layout_of(game)
    viewer = viewer or layout.default_viewer(position)
    names = dict(names or {})
    if you:
        names[viewer] = as_you(wording(game).seat(viewer, names))
    painter = Painter(
        game=game,
        viewer=viewer,
        open_hands=open_hands,
        open_down=open_down,
        controls=controls,
        marks=marks,
        seat_controls=seat_controls or {},
        seat_marks=seat_marks or {},
        names=names,
        hide=hide,
        options=options,
    )
    return layout.lay_out(position, painter)


def draw_cards(
    game: AnyGame,
    cards: Iterable[str],
    *,
    controls: PerCard[Control] = None,
    marks: PerCard[Mark] = None,
    size: str = "",
) -> RowView:
    return RowView(Painter(game=game, controls=controls, marks=marks).cards(cards, Zone.ROW), size)
