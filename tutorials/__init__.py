"""Courses, walkthroughs and the practice table."""
