"""How soon a call answers, and falls silent: `python -m benchmarks.voice_latency [RECOGNISER...]`.

A client streams synthesised speech in real time to a real server and worker. Speech begins and ends at its first
and last audible sample. Each reply is timed, and then interrupted by a word.
"""

import re
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.support.calls import BYTES_A_SECOND, Phone, silence, spoken
from tests.support.clinic import Clinic
from tests.support.processes import output_of, server

SAID = (
    "I have had a really hard day at work.",
    "What is on my calendar tomorrow?",
    "My manager keeps giving me more to do.",
    "How was my week?",
    "I did not sleep well last night.",
    "Do you have any advice about deadlines?",
    "I am worried about money.",
    "Thank you, that helps.",
)
INTERRUPTIONS = ("Wait, stop.", "Hold on please.", "Stop talking.", "Hang on.")
ROUNDS = 3
_FRAME = 1024


class Microphone:
    """Sends each frame once it has been spoken, and notes when each message arrives."""

    def __init__(self, phone):
        self._phone = phone
        self._clock = time.monotonic()

    def play(self, pcm):
        """Returns when it began and ended."""
        began = self._clock
        for start in range(0, len(pcm), _FRAME):
            frame = pcm[start : start + _FRAME]
            self._clock += len(frame) / BYTES_A_SECOND
            with suppress(TimeoutError):
                while (wait := self._clock - time.monotonic()) > 0:
                    self._phone.receive(wait)["at"] = time.monotonic()
            self._phone.play(frame)
        return began, self._clock

    def await_message(self, since, **wanted):
        for _ in range(500):
            if found := next((m for m in self._phone.received[since:] if wanted.items() <= m.items()), None):
                return found
            self.play(bytes(_FRAME))
        raise TimeoutError(wanted)


def measure(patient, url):
    answers = []
    pauses = []
    drained = []
    with Phone(url, patient) as phone:
        microphone = Microphone(phone)
        for number, text in enumerate(SAID * ROUNDS):
            _, ended = microphone.play(spoken(text))
            since = len(phone.received)
            answers.append(microphone.await_message(since, type="agent_audio")["at"] - ended)
            microphone.play(silence(0.7))
            began, _ = microphone.play(spoken(INTERRUPTIONS[number % len(INTERRUPTIONS)]))
            paused = microphone.await_message(since, paused=True)
            pauses.append(paused["at"] - began)
            played_until = 0
            for chunk in (m for m in phone.all("agent_audio", since) if m["at"] <= paused["at"]):
                played_until = max(played_until, chunk["at"]) + len(chunk["audio"]) * 3 / 8 / chunk["sample_rate"]
            drained.append(max(played_until - began, 0))
            microphone.await_message(phone.received.index(paused), type="final_transcript")
            microphone.play(silence(0.3))
            with suppress(TimeoutError):  # a misheard interruption gets a reply, which must not run into the next turn
                while True:
                    phone.receive(0.6)["at"] = time.monotonic()
            microphone = Microphone(phone)
    return {"speech's end to first audio": answers, "interruption to pause": pauses, "to an empty buffer": drained}


def main(folder: Path, recogniser: str) -> None:
    for text in (*SAID, *INTERRUPTIONS):
        spoken(text)
    with server(folder / "log", home=folder, voice_recogniser=recogniser, afresh=True) as running:
        patient = Clinic(running.url, output_of("token", "create", "--role", "admin", home=folder).strip()).enrol()
        for name, seconds in measure(patient, running.url).items():
            median, p95 = (1000 * statistics.quantiles(seconds, n=20, method="inclusive")[cut] for cut in (9, 18))
            print(f"{recogniser}, {len(seconds)} turns, {name}: p50 {median:.0f} ms, p95 {p95:.0f} ms", flush=True)
        totals = re.findall(r'seconds_(count|sum)\{mark="(\w+)"\} (\S+)', patient.clinic.admin.get("/v1/metrics").text)
        counts, sums = ({mark: float(n) for kind, mark, n in totals if kind == wanted} for wanted in ("count", "sum"))
        print("mean marks: " + ", ".join(f"{mark} {1000 * sums[mark] / counts[mark]:.0f} ms" for mark in counts))


if __name__ == "__main__":
    for model in sys.argv[1:] or ("openai/whisper-tiny", "openai/whisper-base"):
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch), model)
