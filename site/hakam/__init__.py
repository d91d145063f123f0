"""The Django project: settings, addresses, the command, and what joins the apps."""
