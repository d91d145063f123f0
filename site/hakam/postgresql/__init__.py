"""Django's PostgreSQL backend, for a server that must not wait on a database that has gone silent."""

import threading

serving = threading.Event()
"""Set in a process that answers visitors. Commands, such as a long migration, wait as long as it takes."""
