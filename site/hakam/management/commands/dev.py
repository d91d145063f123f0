from typing import Any

from django.core.management import call_command
from django.core.management.commands import runserver

from hakam import environment


class Command(runserver.Command):
    help = "Migrate, then serve with debugging on, reloading on every change."
    default_port = environment.text("PORT", "8000")

    def inner_run(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        # Text that is not translated yet should not stop anyone from looking at their page.
        super().inner_run(*args, **options | {"skip_checks": True})
