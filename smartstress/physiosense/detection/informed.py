"""How much a device knew when it judged a window. Where devices overlap, the higher value decides."""

from enum import IntFlag
from math import isnan
from typing import Literal, TypeAlias

from smartstress.physiosense.signal.features import AT, WindowFeatures

# What a score rests on: `skin` includes skin conductance, and `heart` is a pulse, with or without movement.
Basis: TypeAlias = Literal["skin", "heart"]


class Informed(IntFlag):
    """Scores are stored with these values."""

    DENSE_RATE = 1
    BEATS = 2
    MOTION = 4
    SKIN = 8
    SAW_EXERCISE = 16
    """By motion or steps, which overrules any device that cannot sense movement."""
    SKIN_AND_MOTION = 32
    REPORTED_SLEEP = 64


_DENSE_RATE, _BEATS, _MOTION, _SKIN, _SAW_EXERCISE, _SKIN_AND_MOTION, _ = map(int, Informed)


def informed_by(features: WindowFeatures, *, saw_exercise: bool = False) -> int:
    measures = features.measures
    skin, motion, beats = (not isnan(measures[AT[name]]) for name in ("conductance", "motion", "rmssd"))
    return (
        _DENSE_RATE * features.has_dense_rate
        + _BEATS * beats
        + _MOTION * motion
        + _SKIN * skin
        + _SAW_EXERCISE * saw_exercise
        + _SKIN_AND_MOTION * (skin and motion)
    )


def basis_for(measures: list[float]) -> Basis:
    return "heart" if isnan(measures[AT["conductance"]]) else "skin"


def basis_of(informed: int | None) -> Basis | None:
    """Not every stored score says."""
    return None if informed is None else "skin" if informed & _SKIN else "heart"
