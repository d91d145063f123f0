from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language


def home(request: HttpRequest) -> HttpResponse:
    return HttpResponse(f'<!doctype html><html lang="{get_language()}"><title>Hakam</title><h1>Hakam</h1></html>')
