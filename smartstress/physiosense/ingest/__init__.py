"""Accepts samples, stores them, and deletes them in time."""
