"""The demo: a throwaway clinic, driven through the real API."""
