"""What a day of wear adds to the database: `python -m benchmarks.load.storage RECORDING...`.

Each recording is sent 30 s at a time. Scores are measured on simulated days, as they are packed only with age.
Sizes are on disk, with indexes.
"""

import sys
from pathlib import Path

from benchmarks.load import population
from benchmarks.load.population import UPLOAD, UPLOAD_EVERY_S
from benchmarks.load.site import new_service
from smartstress.care.access import Actor
from smartstress.graph.scoring_turn import run_scoring_turn
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.ingest.accepting import ingest
from smartstress.physiosense.signal.series import SECOND, pieces, sample_count, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime.service import Service

_WITH_PARTITIONS = "(SELECT sum(pg_total_relation_size(relid)) FROM pg_partition_tree('{}'))"
_SIZES = {"samples": _WITH_PARTITIONS.format("sample_chunks")}
_SIZES["write-ahead log"] = "pg_current_wal_insert_lsn() - '0/0'"
_HOUR = 3600 * SECOND


def sizes(service: Service) -> list[float]:
    with service.transaction() as tx:
        return [float(size) for size in tx.sql(f"SELECT {', '.join(_SIZES.values())}").fetchone()]


def measure_scores(service: Service, days: int = 2) -> None:
    (person,) = population.enrol(service, 1)
    device = Actor("device", person.enrolled.device_id, person.enrolled.id)
    minutes = days * 24 * 60
    began = to_micros(service.clock()) - minutes * 60 * SECOND
    for piece in pieces(simulate(began, minutes, stress=[(at, at + 15) for at in range(200, minutes, 400)]), _HOUR):
        with service.transaction() as tx:
            ingest(tx, device, piece)
    while run_scoring_turn(service):
        pass
    with service.transaction() as tx:
        ((packed,),) = tx.sql(f"SELECT {_WITH_PARTITIONS.format('score_blocks')}::bigint")
        ((recent, size),) = tx.sql("SELECT count(*), sum(pg_column_size(scores.*)) FROM scores")
        ((charted,),) = tx.sql("SELECT pg_total_relation_size('reading_slots')")
    print(f"charted readings: {charted / days / 1e6:.2f} MB a day")
    print(f"packed scores: {packed / days / 1e6:.2f} MB a day, beside {recent} recent windows in {size / 1000:.0f} kB")


def main(files: list[Path]) -> None:
    with new_service() as service:
        measure_scores(service)
    with new_service() as service:
        people = population.enrol(service, len(files))
        before = sizes(service)
        uploads = 0
        samples = 0
        for person, file in zip(people, files, strict=True):
            for piece in pieces(read_recording(file).signals, UPLOAD):
                with service.transaction() as tx:
                    ingest(tx, Actor("device", person.enrolled.device_id, person.enrolled.id), piece)
                run_scoring_turn(service)
                uploads += 1
                samples += sample_count(piece)
        print(f"{uploads:,} uploads of {samples // uploads:,} samples")
        for name, earlier, later in zip(_SIZES, before, sizes(service), strict=True):
            each = (later - earlier) / uploads
            print(f"{name}: {each / 1000:.2f} kB an upload, {each * 86_400 / UPLOAD_EVERY_S / 1e6:.2f} MB a day")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
