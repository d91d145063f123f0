"""The editor's desk: what visitors ask and report, and the admin site at which editors deal with it."""
