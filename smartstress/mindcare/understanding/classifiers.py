"""Combines the phrase rules, the n-gram models and the encoder into one verdict for each question."""

import threading
from collections.abc import Sequence

import numpy as np

from smartstress.mindcare import concerns, safety
from smartstress.mindcare.consent import Consent, read_consent
from smartstress.mindcare.safety import Risk
from smartstress.mindcare.understanding import ngrams
from smartstress.mindcare.understanding.encoder import Encoder
from smartstress.mindcare.understanding.ordinary import parts_to_score
from smartstress.mindcare.understanding.weights import STRESSORS, Floats, Weights

# The n-grams read every part of a long message, and the encoder the whole and the parts that they find most worrying.
_FEWEST_ENCODED, _MOST_ENCODED, _WORDS_FOR_ONE_MORE = 2, 40, 12
_SAME_ENCODER = 0.98
_FALLBACK = "so crisis screening uses the fallback, which misses more indirect disclosures."


class Understanding:
    def __init__(self, weights: Weights, encoder: Encoder | None) -> None:
        self._weights, self._encoder = weights, encoder
        self._latest = threading.local()
        self.degraded: str | None = None
        """Why the fallback is screening, if it is."""
        trained_on = weights.arrays["fingerprint"]
        if encoder is None:
            self.degraded = f"The text encoder (SMARTSTRESS_ENCODER) could not be loaded, {_FALLBACK}"
        elif encoder.fingerprint.shape != trained_on.shape or encoder.fingerprint @ trained_on < _SAME_ENCODER:
            self.degraded = f"The text models were trained with another encoder than SMARTSTRESS_ENCODER, {_FALLBACK}"
        self._thresholds = weights.manifest.fallback if self.degraded else weights.manifest.with_encoder

    def risk(self, text: str) -> Risk:
        """The models alone never say `explicit`: that takes a phrase which a person could point to."""
        by_rules = safety.screen(text)
        if by_rules == "explicit" or concerns.took_an_overdose(text):
            return "explicit"
        if by_rules == "possible":
            confirmed = safety.hints_at_plan(text) and self._risk_score(text) >= self._thresholds.explicit
            return "explicit" if confirmed else "possible"
        return "possible" if self._risk_score(text) >= self._thresholds.possible else "none"

    def risk_answer(self, text: str) -> Risk:
        """For the reply to the direct question about suicide."""
        return safety.screen_answer(text, self.risk(text))

    def stressor(self, text: str) -> tuple[str, float]:
        logits = self._weights.scores("stressor", ngrams.buckets(text), self._vector(" ".join(text.split())))
        odds = np.exp(logits - logits.max())
        return STRESSORS[int(odds.argmax())], float(odds.max() / odds.sum())

    def consent(self, text: str) -> Consent:
        """Rules alone, so that what approves a change does not depend on which models are loaded."""
        return read_consent(text)

    def embed(self, texts: Sequence[str]) -> Floats | None:
        return None if self._encoder is None else self._encoder.embed(texts)

    def _risk_score(self, text: str) -> float:
        found = {part: ngrams.buckets(part) for part in parts_to_score(text)}
        scores = {part: float(self._weights.scores("risk", grams, None)[0]) for part, grams in found.items()}
        if not self.degraded:
            budget = min(_FEWEST_ENCODED + len(text.split()) // _WORDS_FOR_ONE_MORE, _MOST_ENCODED)
            worst = {*sorted(scores, key=scores.__getitem__)[-budget:], *list(scores)[:1]}
            # Longest last, so that the embedding of the whole message is still there for `stressor`.
            parts = sorted(worst, key=len)
            scores = {part: float(self._weights.scores("risk", found[part], self._vector(part))[0]) for part in parts}
        return max(scores.values(), default=-np.inf)

    def _vector(self, text: str) -> Floats | None:
        if self._encoder is None or self.degraded:
            return None
        if getattr(self._latest, "key", None) != hash(text):
            self._latest.vector, self._latest.key = self._encoder.vector(text), hash(text)
        vector: Floats = self._latest.vector
        return vector
