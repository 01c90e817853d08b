"""TaskRelief: planning, approving and making calendar changes."""
