"""What editors add to the content: its forms and history, its way onto every server, and its way into the files."""
