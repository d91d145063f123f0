"""A room's own pages: its people, and what its host, its owner and each member can do to it."""

from datetime import timedelta

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rules.rooms import codes, membership
from rules.rooms.access import RefusedError, Visit, changing, locked
from rules.rooms.invitations import for_guests
from rules.rooms.models import Member
from rules.sharing import shareable
from rules.web import page_with_form
from rules.web.pages import go_to


@require_safe
def people(request: HttpRequest, visit: Visit) -> HttpResponse:
    private = shareable(request, visit.room.owner_url) if visit.owns else None
    hours = visit.room.traits.life // timedelta(hours=1)
    return render(request, "rooms/people.html", {"visit": visit, "private": private, "hours": hours})


@require_POST
def lock(request: HttpRequest, visit: Visit) -> HttpResponse:
    with changing(visit, host=True, quiet=visit.room.traits.crowd) as visit:
        visit.room.locked = request.POST.get("locked") == "yes"
    return _back(request, visit)


@require_POST
def renew_code(request: HttpRequest, visit: Visit) -> HttpResponse:
    with changing(visit, host=True, quiet=visit.room.traits.crowd) as visit:
        if not codes.shown_code(visit.room):
            codes.give_code(visit.room)
    return _back(request, visit)


@require_POST
def take_over(request: HttpRequest, visit: Visit) -> HttpResponse:
    with changing(visit, even_closed=True) as visit:
        if visit.by_owner_link:
            membership.reclaim(visit.room, visit.device)
        elif membership.may_take_over(visit):
            membership.make_host(visit.room, visit.me)
        elif not visit.hosts:
            raise RefusedError(_("The room has a host."))
    return go_to(request, visit.room.get_absolute_url())


@page_with_form
def leave(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not (visit.member and visit.room.traits.may_leave):
        raise RefusedError(_("To leave this room, just close the page."))
    if request.method != "POST":
        question, detail = _("Leave the room?"), _("You give up your place. The invitation lets you join again.")
        return _ask(request, visit, question, detail, _("Leave the room"))
    with changing(visit, even_closed=True) as visit:
        if visit.member:
            membership.remove(visit.room, visit.member, may_return=True)
    return go_to(request, reverse("rooms:game-code", args=[visit.game]))


@page_with_form
def close(request: HttpRequest, visit: Visit) -> HttpResponse:
    visit.require_host()
    if request.method != "POST":
        detail = _("Nobody can then join, answer or play, and it cannot be opened again. The results stay.")
        return _ask(request, visit, _("Close the room?"), detail, _("Close the room"))
    with changing(visit, host=True, even_closed=True) as visit:
        membership.close(visit.room)
    return go_to(request, visit.home_url)


@page_with_form
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    visit.require_owner()
    if request.method != "POST":
        detail = _("Its names and results are erased for everyone. This cannot be undone.")
        return _ask(request, visit, _("Delete the room?"), detail, _("Delete the room"))
    with locked(visit.room) as room:
        membership.delete(room)
    return go_to(request, reverse("rooms:game-code", args=[visit.game]))


@page_with_form
def person(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    if request.method == "POST":
        return _act_on(request, visit, member_id)
    member = _in_reach(visit, member_id)
    path = reverse("rooms:place", args=[visit.room.key, member.hand_over_key]) if membership.is_offered(member) else ""
    context = {
        "visit": visit,
        "member": member,
        "offer": path and for_guests(request, path),
        "may_remove": _may_remove(visit, member),
        "may_promote": _may_promote(visit, member),
    }
    return render(request, "rooms/person.html", context)


def _act_on(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    action = request.POST.get("action")
    if action not in {"hand-over", "remove", "promote"}:
        raise BadRequest
    with changing(visit, even_closed=True, quiet=action == "hand-over") as visit:
        if action == "remove" and visit.hosts and visit.room.members.filter(pk=member_id, removed=True).exists():
            return go_to(request, visit.home_url)  # the second half of a double tap
        member = _in_reach(visit, member_id)
        if action == "hand-over":
            membership.offer_place(member)
            return go_to(request, request.path)
        if action == "remove" and _may_remove(visit, member):
            membership.remove(visit.room, member)
        elif action == "promote" and _may_promote(visit, member):
            membership.make_host(visit.room, member)
        else:
            raise RefusedError(_("That cannot be done to this person."), 403)
    return go_to(request, visit.home_url)


def _in_reach(visit: Visit, member_id: int) -> Member:
    """A member may see to their own place, and the host to anyone's."""
    if not (visit.member and visit.member.pk == member_id):
        visit.require_host()
    member = visit.room.people().filter(pk=member_id).first()
    if member is None:
        raise RefusedError(_("This person is no longer in the room."), 404)
    return member


def _may_remove(visit: Visit, member: Member) -> bool:
    return visit.hosts and not (member.founder or member.device in {visit.device, visit.room.owner_device})


def _may_promote(visit: Visit, member: Member) -> bool:
    return visit.hosts and visit.room.traits.stand_in and not (member.hosts or visit.room.closed)


def _ask(request: HttpRequest, visit: Visit, question: str, detail: str, button: str) -> HttpResponse:
    context = {"visit": visit, "question": question, "detail": detail, "button": button}
    return render(request, "rooms/confirm.html", context)


def _back(request: HttpRequest, visit: Visit) -> HttpResponse:
    return go_to(request, visit.people_url if request.POST.get("from") == "people" else visit.home_url)
