"""What detects, recognises and synthesises speech, on this machine or at a provider."""
