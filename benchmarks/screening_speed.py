"""The CPU time to screen a message: `python -m benchmarks.screening_speed`.

It screens the harmless messages of the validation split on one thread, each after the three before it.
"""

from smartstress.mindcare.understanding.model import load_text_model
from smartstress.mindcare.understanding.training.dataset import HARMLESS, own_examples
from smartstress.mindcare.understanding.training.evaluation import cpu_milliseconds
from smartstress.settings import Settings

LONGEST = 10_000


def main() -> None:
    model = load_text_model(Settings())
    texts = [message.text for message in own_examples("validation") if message.label in HARMLESS]
    median, p95 = cpu_milliseconds(model, texts)
    print(f"{len(texts)} messages: median {median:.0f} ms, p95 {p95:.0f} ms")
    longest, _ = cpu_milliseconds(model, [" ".join(texts)[:LONGEST]] * 3)
    print(f"One message of {LONGEST:,} characters: {longest / 1000:.1f} s")


if __name__ == "__main__":
    main()
