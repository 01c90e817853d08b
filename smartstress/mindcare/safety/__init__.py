"""Notices danger in a message, answers it, and alerts. docs/clinician/safety.md describes it for clinicians."""
