"""A patient's calendars: the built-in one, connections to others, and the local copy of them all."""
