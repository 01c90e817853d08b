"""Whether an upload costs more in an old session: `python -m benchmarks.load.session_age [UPLOADS]`.

The young and the old session take turns while they are measured, so that both meet the same machine.
"""

import json
import operator
import statistics
import sys
from collections.abc import Callable
from typing import Annotated, Any, TypedDict

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.graph import END, START, StateGraph

from benchmarks.load import population, stages
from benchmarks.load.population import UPLOAD, Wearer
from benchmarks.load.site import new_service
from smartstress.graph.scoring_turn import run_scoring_turn
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime.service import Service

YOUNG = 100
MEASURED = 60
_HOUR_OF_UPLOADS = 120
_CHECKPOINT_BYTES = "SELECT " + " + ".join(
    f"(SELECT coalesce(sum(pg_column_size(t.*)), 0) FROM {table} t WHERE thread_id = %(thread)s)"
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
)


class PlainState(TypedDict, total=False):
    raw_sensor_input: dict[str, Any]
    current_stress_prob: float
    stress_history: Annotated[list[float], operator.add]


def plain_graph(connection: psycopg.Connection[Any]) -> Any:
    """Samples and unbounded history in state, and the saver's defaults. It scores nothing, which flatters it."""

    def physio_sense(state: PlainState) -> PlainState:
        level = statistics.fmean(state["raw_sensor_input"]["signals"][1]["values"])
        return {"current_stress_prob": level, "stress_history": [level, level]}  # an upload has two windows

    graph = StateGraph(PlainState).add_sequence([physio_sense, ("mind_care", lambda _: {})])
    return graph.add_edge(START, "physio_sense").add_edge("mind_care", END).compile(PostgresSaver(connection))


def compare(service: Service, name: str, upload: Callable[[int, int], float], threads: list[str], old: int) -> None:
    """`upload` takes a session and an upload's number, and returns its processor time."""
    firsts = YOUNG - MEASURED // 2, old - MEASURED // 2
    for session in (1, 0):
        for number in range(firsts[session]):
            upload(session, number)
    pairs = [[upload(session, firsts[session] + step) for session in (0, 1)] for step in range(MEASURED)]
    early, late = (1000 * statistics.median(costs) for costs in zip(*pairs, strict=True))
    with service.transaction() as tx:
        sizes = [tx.sql(_CHECKPOINT_BYTES, {"thread": thread}).fetchone()[0] / 1000 for thread in threads]
    print(f"| {name} | {early:.1f} | {late:.1f} | {late / early:.2f} | {sizes[0]:,.0f} | {sizes[1]:,.0f} |", flush=True)


def cost(meter: stages.Meter, work: Callable[[], object]) -> float:
    def spent() -> float:
        return sum(counter.total() - counter["other"] for counter in (meter.python, meter.postgres))

    before = spent()
    with meter.stage("upload"):
        work()
    return spent() - before


def main(old: int) -> None:
    with new_service() as service:
        since = (to_micros(service.clock()) // UPLOAD - old - MEASURED) * UPLOAD
        bodies = population.undated_bodies(simulate(0, 60), 0, _HOUR_OF_UPLOADS)
        wearers = [Wearer(p.enrolled, p.clinician_token, since, bodies) for p in population.enrol(service, 2)]
        print(f"| | Upload {YOUNG}, CPU ms | Upload {old:,} | Ratio | Checkpoints at {YOUNG}, kB | At {old:,} |")
        print("|---|---|---|---|---|---|")
        meter = stages.Meter(stages.one_connection(service))

        def ours(session: int, number: int) -> float:
            return cost(meter, lambda: run_scoring_turn(stages.accept(service, [wearers[session]], number, meter)))

        compare(service, "SmartStress", ours, [str(wearer.enrolled.session_id) for wearer in wearers], old)

        with psycopg.connect(service.database_url, autocommit=True) as connection:
            graph = plain_graph(connection)
            plain_meter = stages.Meter(connection.info.backend_pid)

            def plain(session: int, number: int) -> float:
                body = wearers[session].upload(number)
                thread = {"configurable": {"thread_id": f"plain {session}"}}

                def work() -> None:
                    graph.invoke({"raw_sensor_input": json.loads(body)}, thread)

                return cost(plain_meter, work)

            compare(service, "The plain way", plain, ["plain 0", "plain 1"], old)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
