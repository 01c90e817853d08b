"""The conversation that needs no language model."""
