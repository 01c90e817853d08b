"""One module for each kind of sensor: from a minute of its samples to traces and measures."""
