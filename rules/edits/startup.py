"""What this app adds to the site."""

from rules.desk import publishing
from rules.edits.approving import approve


def register() -> None:
    publishing.install(
        publishing.Publisher(
            approve=approve,
            new_entry_route="desk:edits_entry_add",
            note_route="desk:edits_note_add",
            correction_route="desk:edits_correction_add",
            notices_template="edits/attention.html",
        )
    )
