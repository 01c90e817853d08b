"""Short articles on coping, and finding the one that fits."""
