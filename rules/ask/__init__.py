"""The visitor's side of the desk: sending a question or a report, and finding the answer."""
