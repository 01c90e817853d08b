"""Whether cost and storage stay flat over a month of wear: `python -m benchmarks.load.month`.

One simulated wearer sends heart rate and skin conductance day and night, an hour at a time. On some days, half an hour
from noon comes 30 s at a time, and those uploads are timed.
"""

import statistics
from functools import partial

import numpy as np

from benchmarks.load import population, stages
from benchmarks.load.population import UPLOAD
from benchmarks.load.session_age import cost
from benchmarks.load.site import new_service
from smartstress.care.access import Actor
from smartstress.graph.scoring_turn import run_scoring_turn
from smartstress.physiosense.ingest.accepting import ingest
from smartstress.physiosense.signal.series import MINUTE, Series, Signals, pieces, shifted, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime.service import Service

DAYS = 30
MEASURED = (2, 8, 15, 22, 30)
_HOUR = 60 * MINUTE
_DAY = 24 * _HOUR
_ROW_BYTES = "SELECT coalesce(sum(pg_column_size(one.*)), 0) FROM {} AS one"


def a_day(seed: int) -> Signals:
    """From midnight, with a slower pulse until seven and two spells of stress."""
    signals = simulate(0, 24 * 60, stress=[(600, 620), (960, 975)], seed=seed)
    rates = signals["hr"]
    return {
        "eda": signals["eda"],
        "hr": Series.of(rates.times, rates.values - np.where(rates.times < 7 * _HOUR, 12, 0)),
    }


def send(service: Service, device: Actor, piece: Signals) -> None:
    with service.transaction() as tx:
        ingest(tx, device, piece)
    while run_scoring_turn(service):
        pass


def main() -> None:
    days = [a_day(seed) for seed in range(3)]
    with new_service() as service:
        (person,) = population.enrol(service, 1)
        upload = partial(send, service, Actor("device", person.enrolled.device_id, person.enrolled.id))
        meter = stages.Meter(stages.one_connection(service))
        began = (to_micros(service.clock()) // _DAY - DAYS) * _DAY
        print("| Day | An upload, CPU ms | Long baselines, kB | Recent windows, kB | Packed scores, kB a day |")
        print("|---|---|---|---|---|")
        for day in range(1, DAYS + 1):
            midnight = began + (day - 1) * _DAY
            signals = shifted(days[day % len(days)], midnight)
            noon = midnight + 12 * _HOUR
            live_until = noon + 30 * MINUTE * (day in MEASURED)
            for piece in pieces(sliced(signals, midnight, noon), _HOUR):
                upload(piece)
            live = (sliced(signals, at, at + UPLOAD) for at in range(noon, live_until, UPLOAD))
            costs = [cost(meter, partial(upload, piece)) for piece in live]
            for piece in pieces(sliced(signals, live_until, midnight + _DAY), _HOUR):
                upload(piece)
            if costs:
                with service.transaction() as tx:
                    tables = "long_baselines", "scores", "score_blocks"
                    baselines, recent, packed = (tx.sql(_ROW_BYTES.format(one)).fetchone()[0] / 1000 for one in tables)
                typical = 1000 * statistics.median(costs)
                print(f"| {day} | {typical:.1f} | {baselines:.0f} | {recent:.0f} | {packed / day:.0f} |", flush=True)


if __name__ == "__main__":
    main()
