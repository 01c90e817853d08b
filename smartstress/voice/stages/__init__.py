"""The five stages of a call, which run side by side."""
