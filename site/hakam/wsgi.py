"""The WSGI application that `hakam serve` runs."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hakam.settings")
application = get_wsgi_application()
