"""From measures to scores, and from scores to sustained stress."""
