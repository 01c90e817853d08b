"""Whether two hours of stress become the baseline: `python benchmarks/sustained_stress.py DATA_DIR`.

Each real recording is played to the end of its longest stress task, whose windows then repeat for two hours.
The shipped model was trained on these people, so this shows how the baseline behaves, and not accuracy.
"""

import sys
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from smartstress.bundled import bundled_folder
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.scoring import score_windows
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.signal.windows import STEP
from smartstress.physiosense.training.dataset import WRISTBAND, load_recordings

TWO_HOURS = 480
TEN_MINUTES = 40


def main(data: Path) -> None:
    model = load_model(bundled_folder("models"))
    pairs = []
    for recording in load_recordings(data, lambda _: None):
        tasks = [span for span in recording.spans.values() if span.label == "stress"]
        if not tasks:
            continue
        longest = max(tasks, key=tasks.count)
        task = [window for window in recording.windows[WRISTBAND] if recording.spans.get(window[0]) == longest]
        real = [window for window in recording.windows[WRISTBAND] if window[0] <= task[-1][0]]
        repeats = [(task[-1][0] + n * STEP, f) for n, (_, f) in enumerate(islice(cycle(task), TWO_HOURS), 1)]
        scores = [score.probability or 0 for score in score_windows(model, real + repeats, Wearer())]
        pairs.append((np.mean(scores[len(real) - len(task) : len(real)]), np.mean(scores[-TEN_MINUTES:])))
    threshold = model.manifest.thresholds["skin"].at_first
    first, last = np.array([pair for pair in pairs if pair[0] >= threshold]).T
    print(f"{len(first)} of {len(pairs)} tasks averaged above a new wearer's threshold, at {first.mean():.2f}.")
    print(f"Two hours later they averaged {last.mean():.2f}, and {(last >= threshold).sum()} were still above it.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
