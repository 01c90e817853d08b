"""What a day of wear adds to the database: `python -m benchmarks.load.storage RECORDING...`.

Each recording is sent 30 s at a time. Sizes are on disk, with indexes.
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
from smartstress.physiosense.signal.series import pieces, sample_count
from smartstress.runtime.service import Service

_WITH_PARTITIONS = "(SELECT sum(pg_total_relation_size(relid)) FROM pg_partition_tree('{}'))"
_SIZES = {table: _WITH_PARTITIONS.format(table) for table in ("sample_chunks", "score_blocks")}
_SIZES["write-ahead log"] = "pg_current_wal_insert_lsn() - '0/0'"


def sizes(service: Service) -> list[float]:
    with service.transaction() as tx:
        return [float(size) for size in tx.sql(f"SELECT {', '.join(_SIZES.values())}").fetchone()]


def main(files: list[Path]) -> None:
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
                uploads = uploads + 1
                samples = samples + sample_count(piece)
        print(f"{uploads:,} uploads of {samples // uploads:,} samples")
        with service.transaction() as tx:
            ((packed,),) = tx.sql("SELECT sum(cardinality(starts)) FROM score_blocks")
            ((kept, size),) = tx.sql("SELECT count(*), sum(pg_column_size(scores.*)) FROM scores")
        print(f"{packed:,} windows are packed; {kept:,} are not, in {size / len(files) / 1000:.0f} kB for each wearer")
        for name, earlier, later in zip(_SIZES, before, sizes(service), strict=True):
            each = (later - earlier) / (packed / 2 if name == "score_blocks" else uploads)
            print(f"{name}: {each / 1000:.2f} kB an upload, {each * 86_400 / UPLOAD_EVERY_S / 1e6:.2f} MB a day")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
