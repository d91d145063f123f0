"""Scenarios stepped forwards and back, with commentary."""
