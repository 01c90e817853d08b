"""Replies from a language model, which may read and suggest, but never decides or writes."""
