"""Proposals, and people's decisions on them."""
