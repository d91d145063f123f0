"""The score sheet: a real match, kept on a phone."""
