from collections.abc import Callable

from django.urls import URLPattern, URLResolver, include, path

from rules.rooms import entering, running
from rules.rooms.access import RoomView, owner_page, room_page


def _room_routes(guard: Callable[[RoomView], RoomView], name: str) -> list[URLPattern]:
    """A member and the holder of the private link reach the same pages, each under their own key."""
    return [
        path("", guard(running.people), name=name),
        path("lock/", guard(running.lock)),
        path("code/", guard(running.renew_code)),
        path("take-over/", guard(running.take_over)),
        path("leave/", guard(running.leave)),
        path("close/", guard(running.close)),
        path("delete/", guard(running.delete)),
        path("people/<int:member_id>/", guard(running.person)),
    ]


urlpatterns: list[URLPattern | URLResolver] = [
    path("join/", entering.by_code, name="code"),
    path("<game:game>/join/", entering.by_code, name="game-code"),
    path("join/<slug:key>/", entering.join, name="join"),
    path("join/<slug:key>/<slug:hand_over_key>/", entering.take_place, name="place"),
    path("<game:game>/room/own/<slug:owner_key>/", include(_room_routes(owner_page(None), "owned"))),
    path("<game:game>/room/<slug:key>/", include(_room_routes(room_page(None), "people"))),
]
