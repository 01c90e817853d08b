"""The processes of `serve` and `worker`, and the work that they do in the background."""
