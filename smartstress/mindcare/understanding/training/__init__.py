"""Fits and measures the text models. Only `train` and `evaluate` import this."""
