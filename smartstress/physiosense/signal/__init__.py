"""Samples in memory, and the measures that are taken from each sensor."""
