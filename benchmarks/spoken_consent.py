"""Which human clips approve a proposal: `python -m benchmarks.spoken_consent DATA_DIR [RECOGNISER]`.

Each clip is said on a call of its own, after a proposal has been read out, through the real local engines.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from smartstress.api.server import serving_in_background
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.calls import approves, clip, hurried_playback, remembering_voice
from tests.support.clinic import InProcessClinic


def main(home: Path, data: Path, recogniser: str = Settings().voice_recogniser) -> None:
    played = Counter()
    approved = Counter()
    settings = Settings(home=home, database_url=None, voice_recogniser=recogniser)
    with (
        open_service(settings) as service,
        serving_in_background(service) as url,
        hurried_playback(remembering_voice()),
    ):
        clinic = InProcessClinic(service)
        for file in sorted((data / "speech").rglob("*.wav")):
            played[file.parent.name] += 1
            approved[file.parent.name] += approves(url, clinic, clip(file))
    print(f"{recogniser}: " + ", ".join(f"{word} {approved[word]}/{count}" for word, count in played.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]), *sys.argv[2:])
