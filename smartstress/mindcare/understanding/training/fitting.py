"""Fits the risk and stressor models, with and without the encoder, on the training split alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from smartstress.errors import InvalidInputError
from smartstress.mindcare import safety
from smartstress.mindcare.understanding import ngrams
from smartstress.mindcare.understanding.encoder import Encoder
from smartstress.mindcare.understanding.ordinary import parts_to_score
from smartstress.mindcare.understanding.training.dataset import LABELS, Message, read_messages
from smartstress.mindcare.understanding.weights import STRESSORS, Floats, Manifest, Thresholds, Weights
from smartstress.mindcare.understanding.windows import windows

FOLDS = 5
# The share of everyday stress that a model may flag, out of fold. The rules flag a little more.
_FALSE_ALARMS = 0.012
_CONFIRMING = 0.002
# Chosen by cross-validation: the weight of the embedding beside the n-grams, and the penalties.
_RISK_EMBEDDING, _STRESSOR_EMBEDDING = 1.0, 1.4
_RISK_C, _FALLBACK_RISK_C = 1.0, 10.0
_STRESSOR_PENALTY = 4.0


class Features:
    """The n-grams and the embedding of each text, worked out once."""

    def __init__(self, messages: Sequence[str], encoder: Encoder) -> None:
        texts = list(dict.fromkeys(part for m in messages for part in (m, *windows(m), *parts_to_score(m))))
        self._row = {text: row for row, text in enumerate(texts)}
        found = [ngrams.buckets(text) for text in texts]
        counts = np.bincount(np.concatenate([found[self._row[text]] for text in messages]), minlength=ngrams.WIDTH)
        self.rarity = (1 + np.log((1 + len(messages)) / (1 + counts))).astype(np.float32)
        values = np.concatenate([ngrams.weighted(grams, self.rarity) for grams in found])
        starts = np.cumsum([0, *map(len, found)])
        grams = sparse.csr_matrix((values, np.concatenate(found), starts), shape=(len(texts), ngrams.WIDTH))
        # An n-gram of one message alone gets no weight: the model could only memorise it.
        self.kept = np.flatnonzero(counts > 1)
        self._grams, self._vectors = grams[:, self.kept], encoder.embed(texts)

    def matrix(self, texts: Sequence[str], embedding: float) -> Any:
        rows = [self._row[text] for text in texts]
        blocks = [self._grams[rows], *([sparse.csr_matrix(self._vectors[rows] * embedding)] if embedding else [])]
        return sparse.hstack(blocks, format="csr")

    def arrays(self, head: str, model: Any, embedding: float) -> dict[str, Floats]:
        name, coefficients = head if embedding else f"{head}_fallback", model.coef_.T.astype(np.float32)
        grams = np.zeros((ngrams.WIDTH, coefficients.shape[1]), dtype=np.float32)
        grams[self.kept] = coefficients[: len(self.kept)]
        arrays = {f"{name}.ngrams": grams, f"{name}.bias": model.intercept_.astype(np.float32)}
        return arrays | ({f"{name}.embedding": coefficients[len(self.kept) :] * embedding} if embedding else {})


def fit(folder: Path, encoder: Encoder, encoder_name: str, seed: int, progress: Callable[[str], None]) -> Weights:
    crisis, stressors = _enough(folder, "crisis"), _enough(folder, "stressor")
    # Everyday stress is presumed to be no crisis, unless the crisis set says otherwise.
    at_risk = {m.text: False for m in stressors} | {m.text: m.label == "crisis" for m in crisis}
    progress(f"Encoding {len(at_risk):,} messages and their parts")
    features = Features(list(at_risk), encoder)
    arrays = {"rarity": features.rarity, "fingerprint": encoder.fingerprint}
    progress("Fitting the text models")
    for embedding in (_STRESSOR_EMBEDDING, 0):
        model, accuracy = fit_stressor(features, stressors, embedding, seed)
        progress(f"Stressor accuracy out of fold, {'with' if embedding else 'without'} the encoder: {accuracy:.3f}")
        arrays |= features.arrays("stressor", model, embedding)
    everyday, thresholds = np.isin(list(at_risk), [m.text for m in stressors]), []
    for embedding in (_RISK_EMBEDDING, 0):
        scores = out_of_fold_risk(features, at_risk, embedding, seed)[everyday]
        possible, explicit = np.quantile(scores, [1 - _FALSE_ALARMS, 1 - _CONFIRMING]).round(3)
        thresholds.append(Thresholds(possible=possible, explicit=explicit))
        arrays |= features.arrays("risk", fit_risk(features, at_risk, embedding), embedding)
    rows = {"crisis": len(crisis), "stressor": len(stressors)}
    manifest = Manifest(encoder=encoder_name, with_encoder=thresholds[0], fallback=thresholds[1], seed=seed, rows=rows)
    return Weights(manifest, arrays)


def fit_stressor(features: Features, messages: Sequence[Message], embedding: float, seed: int) -> tuple[Any, float]:
    """The model, and its accuracy out of fold. Least squares was more accurate than logistic regression."""
    inputs = features.matrix([m.text for m in messages], embedding)
    labels = np.array([STRESSORS.index(m.label) for m in messages])
    model, folds = RidgeClassifier(_STRESSOR_PENALTY), StratifiedKFold(FOLDS, shuffle=True, random_state=seed)
    scores = cross_val_predict(model, inputs, labels, cv=folds, method="decision_function")

    def loss(scale: float) -> float:
        return float(-log_softmax(scale * scores, axis=1)[np.arange(len(labels)), labels].mean())

    # Scaled so that the softmax of its scores is a calibrated probability.
    scale = minimize_scalar(loss, bounds=(0.1, 20), method="bounded").x
    model.fit(inputs, labels)
    model.coef_, model.intercept_ = model.coef_ * scale, model.intercept_ * scale
    return model, float((scores.argmax(axis=1) == labels).mean())


def fit_risk(features: Features, at_risk: dict[str, bool], embedding: float) -> Any:
    """Every part of a safe message is safe. Of a crisis message, only the whole and its worst part are examples."""

    def fitted(examples: dict[str, bool]) -> Any:
        c = _RISK_C if embedding else _FALLBACK_RISK_C
        model = LogisticRegression(C=c, class_weight="balanced", solver="liblinear", random_state=0)
        return model.fit(features.matrix(list(examples), embedding), list(examples.values()))

    examples = {part: False for text, risky in at_risk.items() if not risky for part in windows(text)} | at_risk
    first = fitted(examples)
    for text in (text for text, risky in at_risk.items() if risky):
        if parts := windows(text)[1:]:
            scores = first.decision_function(features.matrix(parts, embedding))
            stated = np.array([safety.screen(part) != "none" for part in parts])
            examples[parts[np.lexsort((scores, stated))[-1]]] = True
    return fitted(examples)


def out_of_fold_risk(features: Features, at_risk: dict[str, bool], embedding: float, seed: int) -> NDArray[np.float64]:
    """Each message's highest score over its parts, by a model that did not see it."""
    texts, scores = list(at_risk), np.zeros(len(at_risk))
    for seen, held in StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(texts, list(at_risk.values())):
        model = fit_risk(features, {texts[row]: at_risk[texts[row]] for row in seen}, embedding)
        owners, parts = zip(*((row, part) for row in held for part in parts_to_score(texts[row])), strict=True)
        by_part = model.decision_function(features.matrix(parts, embedding))
        scores[held] = by_part.min()
        np.maximum.at(scores, np.array(owners), by_part)
    return scores


def _enough(folder: Path, task: str) -> list[Message]:
    messages = read_messages(folder, task, "train")
    counts = Counter(label for _, label in {(m.text, m.label) for m in messages})
    if scarce := [label for label in LABELS[task] if counts[label] < FOLDS]:
        raise InvalidInputError(f"{folder / task}/train.jsonl needs at least {FOLDS} messages labelled {scarce[0]}")
    return messages
