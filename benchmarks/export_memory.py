"""Peak memory of reading an export as an upload does: `python -m benchmarks.export_memory [NAME ...]`.

Each export is generated, then read and cut into pieces in a fresh process. Nothing is stored.
"""

import io
import json
import resource
import struct
import sys
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from smartstress.physiosense.importers import spilled_recording
from smartstress.physiosense.ingest.storing import in_pieces
from smartstress.physiosense.signal.series import SECOND, sample_count

START = 1_700_000_000
HOUR = 3600
Files = Iterator[tuple[str, Iterable[bytes]]]


def noise(mean: float, spread: float, count: int) -> list[float]:
    return np.random.default_rng(count).normal(mean, spread, count).tolist()


def stamps(hour: int, hz: int = 1) -> list[str]:
    milliseconds = (START + hour * HOUR) * 1000 + np.arange(HOUR * hz) * 1000 // hz
    return np.datetime_as_string(milliseconds.astype("datetime64[ms]")).tolist()


def text(top: str, hours: int, rows: Callable[[int], Iterable[str]], end: str = "") -> Iterator[bytes]:
    yield top.encode()
    yield from ("".join(rows(hour)).encode() for hour in range(hours))
    yield end.encode()


def e4(hours: int) -> Files:
    axes = np.reshape(noise(20, 1.2, 3 * 32 * HOUR), (-1, 3)).round().astype(int).tolist()
    for name, hz, rows in (
        ("BVP", 64, [f"{value:.2f}\n" for value in noise(0, 20, 64 * HOUR)]),
        ("ACC", 32, [f"{x},{y},{z}\n" for x, y, z in axes]),
        ("EDA", 4, [f"{value:.6f}\n" for value in noise(2, 0.1, 4 * HOUR)]),
        ("TEMP", 4, [f"{value:.2f}\n" for value in noise(33, 0.1, 4 * HOUR)]),
        ("HR", 1, [f"{value:.2f}\n" for value in noise(70, 5, HOUR)]),
    ):
        top = "".join(",".join([str(number)] * (3 if name == "ACC" else 1)) + "\n" for number in (START, hz))
        yield f"{name}.csv", [top.encode(), *["".join(rows).encode()] * hours]


def table(hours: int, *, shuffled: bool = False) -> Files:
    cells = [f",{70 + value:.0f},{2 + value / 50:.3f}\n" for value in noise(0, 5, 4 * HOUR)]

    def rows(hour: int) -> Iterable[str]:
        if shuffled:  # every part of the file reaches over the whole recording
            return (f"{START + (row * hours + hour) / 4}{cell}" for row, cell in enumerate(cells))
        return (f"{stamp}Z{cell}" for stamp, cell in zip(stamps(hour, 4), cells, strict=True))

    yield "table.csv", text("time,hr,eda\n", hours, rows)


def polar(hours: int) -> Files:
    top = "Phone timestamp;RR-interval [ms]\n"
    yield "RR.txt", text(top, hours, lambda hour: (f"{stamp};1000\n" for stamp in stamps(hour)))


def apple_health(hours: int) -> Files:
    record = '<Record type="HKQuantityTypeIdentifierHeartRate" unit="count/min" startDate="{}Z" value="70"/>\n'
    yield "export.xml", text("<HealthData>\n", hours, lambda hour: map(record.format, stamps(hour)), "</HealthData>")


def apple_health_in_full(hours: int) -> Files:
    """With records as long as real ones, of several kinds, and a character that XML forbids."""
    record = (
        ' <Record type="HKQuantityTypeIdentifier{1}" sourceName="Simulated watch" sourceVersion="11.2" device="&lt;&lt;'
        'HKDevice: 0x301f5e3a0&gt;, name:Apple Watch, manufacturer:Apple Inc., model:Watch, hardware:Watch6,9&gt;" '
        'unit="{2}" creationDate="{0}Z" startDate="{0}Z" endDate="{0}Z" value="{3}">\n'
        '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="\x0b"/>\n </Record>\n'
    )
    kinds = cycle([("HeartRate", "count/min", 70), ("StepCount", "count", 2), ("ActiveEnergyBurned", "kcal", 0.1)])
    lines = text(
        "<HealthData>\n", hours, lambda hour: (record.format(at, *next(kinds)) for at in stamps(hour)), "</HealthData>"
    )
    yield "export.xml", lines


def fitbit(hours: int) -> Files:
    def entry(stamp: str) -> str:
        return json.dumps({"dateTime": stamp, "value": {"bpm": 70, "confidence": 3}})

    last = entry(stamps(hours)[0]) + "]"
    yield "heart_rate.json", text("[", hours, lambda hour: (f"{entry(stamp)}," for stamp in stamps(hour)), last)


def garmin_fit(hours: int) -> Files:
    from fitdecode.utils import compute_crc

    # Message 0 is a record with a time and a heart rate, and message 1 is a beat.
    body = bytearray([0x40, 0, 0, 20, 0, 2, 253, 4, 0x86, 3, 1, 2, 0x41, 0, 0, 78, 0, 1, 0, 2, 0x84])
    for second in range(hours * HOUR):
        body += struct.pack("<BIBBH", 0, 10**9 + second, 60, 1, 1000)
    content = struct.pack("<BBHI4s", 12, 0x10, 2000, len(body), b".FIT") + body
    yield "day.fit", [content, struct.pack("<H", compute_crc(content))]


def embraceplus(hours: int) -> Files:
    import fastavro

    def record(name: str, **fields: object) -> dict[str, object]:
        return {"type": "record", "name": name, "fields": [{"name": key, "type": kind} for key, kind in fields.items()]}

    pulse = record("Bvp", timestampStart="long", samplingFrequency="float", values={"type": "array", "items": "float"})
    schema = record("empatica.Session", rawData=record("Raw", bvp=pulse))
    sensor = {"samplingFrequency": 64, "values": noise(0, 1, 64 * HOUR // 2)}
    for half in range(2 * hours):
        session = {"rawData": {"bvp": sensor | {"timestampStart": (START + half * HOUR // 2) * SECOND}}}
        fastavro.writer(file := io.BytesIO(), schema, [session])
        yield f"{half}.avro", [file.getvalue()]


# Each with its length in days.
EXPORTS: dict[str, tuple[Callable[[int], Files], int]] = {
    "e4": (e4, 3),
    "e4-three-weeks": (e4, 21),
    "e4-ten-times": (e4, 30),
    "csv": (table, 10),
    "csv-shuffled": (partial(table, shuffled=True), 10),
    "polar": (polar, 30),
    "apple-health": (apple_health, 20),
    "apple-health-2-gb": (apple_health_in_full, 53),
    "fitbit": (fitbit, 20),
    "garmin-fit": (garmin_fit, 5),
    "embraceplus": (embraceplus, 5),
}


def build(name: str, path: Path) -> int:
    """Returns the size unpacked."""
    files, days = EXPORTS[name]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for file_name, parts in files(24 * days):
            with archive.open(file_name, "w") as file:
                file.writelines(parts)
        return sum(member.file_size for member in archive.infolist())


def read(path: Path) -> tuple[int, float, float]:
    """The samples, the peak resident memory in MB, and the CPU seconds, imports included."""
    with path.open("rb") as file, spilled_recording(Path(path.name), file, timezone=UTC) as recording:
        samples = sum(map(sample_count, in_pieces(recording.blocks)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return samples, peak / 1e6, time.process_time()


def main() -> None:
    print("| Export | Days | Zip, MB | Unpacked, MB | Samples | Peak memory, MB | CPU seconds |\n" + "|---" * 7 + "|")
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        path = Path(folder, "export.zip")
        for name in sys.argv[1:] or EXPORTS:
            unpacked = fresh.submit(build, name, path).result()
            samples, peak, seconds = fresh.submit(read, path).result()
            sizes = f"{path.stat().st_size / 1e6:,.0f} | {unpacked / 1e6:,.0f} | {samples:,}"
            print(f"| `{name}` | {EXPORTS[name][1]} | {sizes} | {peak:.0f} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
