"""People, access, sessions, alerts and the audit trail."""
