"""Short articles on coping: those that ship, and a clinic's own Markdown."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError
from smartstress.mindcare.text import stems
from smartstress.mindcare.understanding.model import TextModel

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
_HEADING = re.compile(r"^#{1,6} (.*?)(?: #++)?$", re.MULTILINE)
_LONGEST_FILE = 200_000
_TOPIC_BONUS = 0.04
_STORY_WEIGHT = 0.5
# The scores for meaning and for shared words are added. Below this, an article is no answer.
_LEAST = 0.5


@dataclass(frozen=True)
class Article:
    name: str
    title: str
    topics: tuple[str, ...]
    keywords: str
    paragraphs: tuple[str, ...]
    from_clinic: bool

    @property
    def tips(self) -> tuple[str, ...]:
        """A shipped article opens with an introduction."""
        return self.paragraphs if self.from_clinic else self.paragraphs[1:]

    @property
    def provenance(self) -> str:
        return "from your clinic" if self.from_clinic else "model-written and not clinically reviewed"

    @property
    def citation(self) -> str:
        return f"(Source: “{self.title}”, {self.provenance}.)"


class Library:
    def __init__(self, articles: list[Article], model: TextModel) -> None:
        self.articles = {article.name: article for article in articles}
        self._model = model
        about = [f"{a.title}. {a.keywords}. {a.paragraphs[0]}" for a in self.articles.values()]
        self._meanings = model.embed(about)
        self._tips: dict[str, NDArray[np.float32]] = {}
        self._heads = [set(stems(f"{a.title} {a.keywords or a.paragraphs[0]}")) for a in self.articles.values()]
        self._bodies = [set(stems(" ".join(article.paragraphs))) for article in self.articles.values()]
        spread = Counter(word for head, body in zip(self._heads, self._bodies, strict=True) for word in head | body)
        self._rarity = {word: math.log(1 + len(about) / count) for word, count in spread.items()}

    def search(self, query: str, topic: str | None = None, story: str = "") -> list[Article]:
        """Those that fit, best first. `story` is what the person has told, which only decides their order."""
        asked = set(stems(query))
        articles = list(self.articles.values())
        whole = sum(self._rarity.get(word, 2) for word in asked) + 3
        scores = np.array(
            [
                sum(self._rarity[word] * (1 if word in head else 0.3) for word in asked & (head | body)) / whole
                for head, body in zip(self._heads, self._bodies, strict=True)
            ]
        )
        scores = scores + self._meanings @ self._model.embed([query])[0]
        scores = scores + [_TOPIC_BONUS * (topic in article.topics) for article in articles]
        fit = _STORY_WEIGHT * self._meanings @ self._model.embed([story])[0] if story else 0
        return [articles[index] for index in np.argsort(-scores - fit) if scores[index] >= _LEAST]

    def tips_for(self, article: Article, story: str) -> list[int]:
        """Their places, nearest to the story first. A clinic's keep their order, and ours end on getting more help."""
        if article.from_clinic or not story:
            return list(range(len(article.tips)))
        if article.name not in self._tips:
            self._tips[article.name] = self._model.embed(article.tips[:-1])
        nearness = self._tips[article.name] @ self._model.embed([story])[0]
        return [*map(int, np.argsort(-nearness)), len(nearness)]


@cache
def load_library(own_folder: Path | None, model: TextModel) -> Library:
    """A clinic's file replaces the shipped one of the same name."""
    shipped = [_read(path, from_clinic=False) for path in sorted(Path(__file__).with_name("articles").glob("*.md"))]
    if own_folder and not own_folder.is_dir():
        raise InvalidInputError("is not a folder", "SMARTSTRESS_LIBRARY_DIR")
    own = sorted(path for path in own_folder.rglob("*") if path.suffix.lower() == ".md") if own_folder else []
    return Library([*shipped, *(_read(p, from_clinic=True) for p in own if not p.name.startswith("."))], model)


def _read(path: Path, *, from_clinic: bool) -> Article:
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except (OSError, UnicodeDecodeError):
        raise InvalidInputError(f"{path.name} cannot be read; save it as UTF-8", "SMARTSTRESS_LIBRARY_DIR") from None
    if "\x00" in text or len(text) > _LONGEST_FILE:
        raise InvalidInputError(f"{path.name} is not text, or is too long", "SMARTSTRESS_LIBRARY_DIR")
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    front = _FRONT_MATTER.match(text)
    lines = (line.partition(":") for line in front[1].splitlines()) if front else ()
    fields = {name.strip().lower(): value.strip(" \t[]\"'") for name, _, value in lines}
    body = text[front.end() :] if front else text
    paragraphs = tuple(" ".join(part.split()) for part in _HEADING.sub("", body).split("\n\n") if part.strip())
    if not paragraphs:
        raise InvalidInputError(f"{path.name} has no text", "SMARTSTRESS_LIBRARY_DIR")
    heading = _HEADING.search(body)
    title = heading[1] if heading else fields.get("title") or path.stem.replace("-", " ").capitalize()
    topics = tuple(re.findall(r"\w+", fields.get("topics", "").lower()))
    return Article(path.stem, title, topics, fields.get("keywords", ""), paragraphs, from_clinic)
