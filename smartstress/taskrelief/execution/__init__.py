"""Makes an approved change, once, and undoes it."""
