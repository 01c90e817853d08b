"""Notices danger in a message, answers it, and alerts. docs/safety.md describes it for clinicians."""
