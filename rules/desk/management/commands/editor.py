import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation


class Command(BaseCommand):
    help = "Make an editor for /desk/, or give one a new password. It is asked for, or read from standard input."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="what the editor signs in with")
        parser.add_argument("--remove", action="store_true", help="shut this editor out; their edits stay")

    def handle(self, *args: Any, name: str, remove: bool, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)  # the site may never have been started
        name = User.normalize_username(name)
        editor = User.objects.filter(username=name).first()
        if remove:
            if editor is None:
                raise CommandError(f"There is no editor called {name}.")
            editor.is_active = False
            editor.set_unusable_password()
            editor.save()
            self.stdout.write(f"{name} can no longer sign in.")
            return
        editor = editor or User(username=name)
        editor.is_active = editor.is_staff = editor.is_superuser = True
        try:
            with translation.override("en"):
                editor.clean_fields(exclude=["password"])
                password = _password()
                validate_password(password, editor)
        except ValidationError as error:
            with translation.override("en"):
                raise CommandError(" ".join(error.messages)) from error
        editor.set_password(password)
        editor.save()
        self.stdout.write(f"{name} can now sign in at /desk/.")


def _password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if password != getpass("The same again: "):
        raise CommandError("The two passwords differ. Nothing was changed.")
    return password
