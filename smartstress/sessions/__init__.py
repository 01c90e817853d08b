"""The turn, and the jobs and timers around it."""
