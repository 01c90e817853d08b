"""Measures the crisis and consent rules on labelled messages: `python benchmarks/screening.py DATA_DIR [SPLIT]`."""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.safety import screen


def main(data: Path, split: str) -> None:
    for task, judge in (("crisis", screen), ("stressor", screen), ("consent", read_consent)):
        verdicts = defaultdict(Counter)
        for line in (data / "text" / task / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            verdicts["everyday stress" if task == "stressor" else row["label"]][judge(row["text"])] += 1
        for label, counts in sorted(verdicts.items()):
            shares = ", ".join(f"{verdict} {n} ({n / counts.total():.1%})" for verdict, n in sorted(counts.items()))
            print(f"{task}, labelled {label} ({counts.total()}): {shares}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else "dev")
