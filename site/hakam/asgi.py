"""The ASGI application that `hakam serve` runs: `hakam.wsgi`, behind a front that does all the waiting."""

from hakam import wsgi

from hakam.serving.front import Front  # isort: skip - it needs the apps, which the line above loads

application = Front(wsgi.application)
