"""A patient's stored scores and episodes."""
