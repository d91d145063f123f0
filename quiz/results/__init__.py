"""What a class or a quiz night answered, for its organiser alone."""
