"""The site as a WSGI application. Served without `hakam.asgi` in front of it, its live pages poll."""

import os
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from hakam import postgresql

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hakam.settings")
_django = get_wsgi_application()
postgresql.serving.set()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django takes a body of unstated length to be empty. One byte over the limit is enough for it to refuse.
    if "HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"):
        body = environ["wsgi.input"].read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    return _django(environ, start_response)
