"""Tells people, outside the pages, that something waits for them. What it is stays behind their sign-in."""
