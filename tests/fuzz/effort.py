"""How long the fuzzing goes on. `FUZZ_SCALE=100` makes a hundred times the examples, and new ones on each run."""

import os

from hypothesis import HealthCheck, settings

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
IS_LONG = SCALE > 1


def examples(count):
    return settings(
        max_examples=count * SCALE,
        derandomize=not IS_LONG,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
