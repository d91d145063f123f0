"""What happens to every request, whichever feature answers it."""
