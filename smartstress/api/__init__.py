"""The HTTP API: thin routes with no rules of their own."""
