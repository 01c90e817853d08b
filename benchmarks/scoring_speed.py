"""CPU time from samples to probability, beside NeuroKit2: `python benchmarks/scoring_speed.py RECORDING`.

The recording is looped to the length needed. The contenders take turns, and each figure is a median.
"""

import statistics
import sys
import time
import warnings
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

import neurokit2

from smartstress.bundled import bundled_folder
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.scoring import (
    all_window_starts,
    describe_windows,
    score_recording,
    score_windows,
)
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import SECOND, Series, Signals, extent, shifted, sliced
from smartstress.physiosense.signal.windows import WINDOW

HOUR = 3600 * SECOND
ROUNDS = 5


def looped(signals: Signals, length: int) -> Signals:
    first, last = extent(signals)
    period = (last - first) // SECOND * SECOND
    copies = [shifted(sliced(signals, first, first + period), n * period) for n in range(length // period + 1)]
    return sliced(
        {channel: Series.join([copy[channel] for copy in copies]) for channel in signals}, first, first + length
    )


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def neurokit(signals: Signals) -> None:
    neurokit2.ppg_process(signals["bvp"].values.astype(float), sampling_rate=64)
    neurokit2.eda_process(signals["eda"].values.astype(float), sampling_rate=4)


def main(file: Path) -> None:
    warnings.simplefilter("ignore")
    model = load_model(bundled_folder("models"))
    recorded = read_recording(file).signals
    hour = looped(recorded, HOUR)
    ten_hours = looped(recorded, 10 * HOUR)
    starts = all_window_starts(hour)
    wearer = Wearer()
    list(score_windows(model, describe_windows(hour, starts[:-40]), wearer))
    live = [(start, sliced(hour, start, start + WINDOW)) for start in starts[-40:]]

    def whole(signals: Signals) -> None:
        for _ in score_recording(model, signals):
            pass

    def one_window(start: int, window: Signals, known: Wearer) -> None:
        list(score_windows(model, describe_windows(window, [start]), known))

    rounds = []
    for _ in range(ROUNDS):
        known = deepcopy(wearer)
        rounds.append(
            (
                statistics.mean(cpu_seconds(whole, hour) for _ in range(10)),
                cpu_seconds(whole, ten_hours),
                cpu_seconds(neurokit, hour),
                statistics.median(cpu_seconds(one_window, start, window, known) for start, window in live),
                statistics.median(cpu_seconds(neurokit, window) for _, window in live[::4]),
            )
        )
    ours, ten, theirs, ours_live, theirs_live = map(statistics.median, zip(*rounds, strict=True))
    print(f"One hour:    {ours:.3f} s; NeuroKit2 {theirs:.2f} s; {theirs / ours:.0f} times faster")
    print(
        f"One window:  {ours_live * 1e3:.2f} ms; NeuroKit2 {theirs_live * 1e3:.0f} ms; {theirs_live / ours_live:.0f} "
        "times faster"
    )
    print(f"Ten hours:   {ten:.2f} s; {ten / ours:.1f} times one hour")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
