"""Calendars and task lists, behind one interface."""
