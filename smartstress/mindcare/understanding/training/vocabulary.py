"""Cuts a multilingual vocabulary down to the languages that are screened. It is most of the encoder's size."""

import json
import re
from collections.abc import Iterable

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

SIZE = 56_000
_SPECIAL = 4
_UNKNOWN = 3
_OURS = re.compile(
    r"\u2581?(?:[a-z\u00df-\u00f6\u00f9-\u00fc\u0153]+|[\u4e00-\u9fff]+|\d{1,2}|[!-/:-@\u00a1\u00bf\U0001f300-\U0001faff])"
)


def trimmed(tokenizer_json: str, texts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """A tokenizer that reads in lower case, and the original id of each of its tokens.

    It keeps what the texts use, then the likeliest other pieces in our scripts.
    """
    pieces = [(piece, score) for piece, score in json.loads(tokenizer_json)["model"]["vocab"]]
    used = {id for encoding in _tokenizer(pieces).encode_batch(list(texts)) for id in encoding.ids}
    kept = used | set(range(_SPECIAL))
    others = [id for id, (piece, _) in enumerate(pieces) if id not in kept and _OURS.fullmatch(piece)]
    # Single characters come first, since without one a word cannot be read at all.
    others.sort(key=lambda id: (len(pieces[id][0]) > 1, -pieces[id][1]))
    ids = sorted([*kept, *others[: max(0, SIZE - len(kept))]])
    return _tokenizer([(pieces[id][0], round(pieces[id][1], 3)) for id in ids]), ids


def _tokenizer(pieces: list[tuple[str, float]]) -> Tokenizer:
    # Renamed, so that typing "</s>" gives no special token.
    pieces = [(f"\0{piece}" if id < _SPECIAL else piece, score) for id, (piece, score) in enumerate(pieces)]
    tokenizer = Tokenizer(models.Unigram(pieces, _UNKNOWN))
    plain = normalizers.Replace("\u2019", "'")
    visible = normalizers.Replace(Regex(r"[\p{Cf}\x00]"), "")
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase(), plain, visible])
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()])
    return tokenizer
