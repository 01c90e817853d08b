"""What a message says about risk, its stressor and consent. models/text.md describes the models."""

from smartstress.mindcare.understanding.classifiers import Understanding
from smartstress.mindcare.understanding.loading import load_understanding

__all__ = ["Understanding", "load_understanding"]
