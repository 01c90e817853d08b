"""Chooses what to propose."""
