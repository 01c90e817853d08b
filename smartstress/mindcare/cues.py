"""What a message asks for and how its writer seems, from its wording alone."""

import re
from dataclasses import dataclass
from datetime import timedelta

from smartstress.mindcare.text import any_of, normalise
from smartstress.runtime.relief import ReliefKind

_MOVE_VERB = r"move|reschedul(?:e|ing)|postpon(?:e|ing)|push|bump|shift|delay|extend"
_MOVE = any_of(
    rf"(?:{_MOVE_VERB})(?! house| home| on\b| out\b)|bring (?:\w+ ){{1,6}}forward",
    r"(?:be|get|want|need|like) (?:\w+ ){0,4}(?:moved|rescheduled|postponed)|more (?:days?|weeks?) (?:for|on)",
    r"(?:another|different|later) (?:time|day|slot)|(?:can|could) (?:we|i) (?:do|have) .{1,40} later",
    r"(?:could|can) (?:happen|be) later",
)
_MOVE_IT = any_of(rf"(?:{_MOVE_VERB}|shorten|make|cut|for) (?:it|that|this)(?: one)?")
# These verbs also turn up in plain talk, which must not be met with a list of events.
_REQUEST = re.compile(
    r"(?:^|[,.;!?] |\b(?:please|pls|just|ok|okay|then|now|and|lets|(?:can|could|would|will) (?:you|we|i)|(?:want"
    r"|need|like|possible) (?:you )?to) )"
    rf"(?:{_MOVE_VERB}|shorten|trim|make|cut|end|finish|block|reserve|book|find|give)\b"
    rf"|\b(?:need|want|like|get|have) .{{0,30}}(?:time|minutes|hour) .{{0,20}}(?:prep|get ready)|\bprep\w* time"
    r"|needs? to be (?:moved|resched)"
)
_SHORTEN = any_of(
    r"shorten\w*|trim|make (?:\w+ ){1,7}shorter|cut (?:\w+ ){1,5}(?:short|down|in half|(?:to|by) (?:\d+|half|an))"
    r"|(?:end|finish) (?:\w+ ){1,7}(?:early|earlier)|(?:can|could) (?:\w+ ){1,5}(?:end|finish) at"
    r"|make (?:the|my|it) (?:\w+ ){0,4}(?:half an hour|\d+ min\w*)(?! later| earlier)"
)
PREPARING = r"prepare|prep|preparation|get ready|rehearse|practi[cs]e"
_PREPARE = any_of(
    rf"(?:time|minutes|mins|hours?|slot|block|reserve|book)(?: \w+){{0,4}} (?:{PREPARING})"
    rf"|(?:{PREPARING}) (?:time|slot|block)|need to (?:{PREPARING})"
)
_BREAK = any_of(
    r"(?<!had )(?<!took )(?:a|short|quick|little|minute|min|hour|recovery) break(?![ -]?(?:up|down)\b|-in"
    r"| from (?!work))",
    "minutes to (?:breathe|myself|rest)",
    "breather",
    "a rest",
)
_KEEP = any_of(
    r"(?:dont|do not|no need to|cant|cannot|rather not|not to|never|shouldnt|no) "
    rf"(?:(?:really|want|need|you|to|me|it|that|be|have|take|add|a|the) )*"
    rf"(?:{_MOVE_VERB}|moved|rescheduled|break|shorten|prep\w*)\b(?! .*myself)",
    r"dont want (?:\w+ ){1,4}moved|(?:has to|must|should|needs to) stay|(?:leave|keep) (?:\w+ ){1,4}(?:where|as) it is",
    r"changed my mind|^(?:please )?(?:cancel|withdraw) (?:it|that|the (?:move|change|proposal|request|break))",
)
_CLAUSES = re.compile(r"(?<=[,.;!?]) | (?=but |and not |not the |not my )")
_NOT_THAT = re.compile(r"^(?:and )?not (?:the|my) (?!morning|afternoon|\d)|\bnot \w+ (?:about|by|over) ")
_OTHER_TIME = any_of("how about|what about|make it|instead|better|rather|prefer|but|can we do|could we do")
_FEELING = (
    r"stress\w*|anxious|anxiety|worr\w+|nervous|overwhelm\w*|dread\w*|panic\w*|pressure|tense|scared|afraid"
    r"|exhaust\w+|swamped|too much|freaking out|unprepared|behind|terrified|furious|miserable|upset|awful|terrible"
    r"|killing me"
)
_STRESSED = any_of(_FEELING, r"not (?:\w+ )?(?:ok|okay|fine|good|great|well|ready)|cant (?:face|cope|handle|deal)")
_OVERLOADED = any_of(
    r"work\w*|job|deadlines?|meetings|emails|busy|swamped|overwhelm\w*|overload\w*|too (?:much|many)|back to back"
    r"|exhaust\w+"
)
_AT_EASE = any_of(
    rf"(?:not|no|isnt|wasnt|never|dont feel|no longer) (?:\w+ )?(?:{_FEELING})",
    r"(?:im|i am|i feel|feeling|doing|its|is|went) (?:(?:really|totally|just|all|much) )?"
    r"(?:fine|ok|okay|good|great|well|better|alright)",
    r"^(?:fine|good|great|nothing)|all good|false alarm|was (?:just|only) \w+ing",
    r"(?:just|was) (?:exercising|running|walking)",
)
_UNDO = re.compile(
    r"(?:(?:please|actually|no|sorry|oops|wait|can you|could you|i want to|id like to),? )*"
    r"(?:(?:undo|revert|reverse)\b.{0,60}|put .{1,40} back(?: where it was)?|move it back)(?: please)?\W*"
)
_NOT_STRESSED = any_of(r"(?:im not|i am not|i wasnt|i was not|^not) (?:really |feeling |that )?stressed|false alarm")
_SNOOZE = re.compile(
    r"^(?:please |can you )?(?:snooze|(?:stop|pause) (?:the )?check|leave me alone(?= for))(?:.*?\b(\d{1,3}"
    r"|an?) ?(min|hour|hr|h\b|day))?"
)
_USUAL_SNOOZE, _LONGEST_SNOOZE = timedelta(hours=2), timedelta(days=30)
# "I'm not stressed about the dentist, it's the review" denies a cause, not the stress.
_SOMETHING_ELSE = any_of(rf"not (?:{_FEELING}) (?:about|by|over) .{{1,60}}(?:its|it is|but) (?:the|my)")
_THANKS = any_of("thanks|thank you|cheers|bye")


@dataclass(frozen=True)
class Cues:
    wanted: str
    """The normalised message, without the clauses that say what to leave alone."""
    kept: str
    """Those clauses."""
    wants_move: bool
    moves_it: bool
    is_request: bool
    wants_break: bool
    wants_shorter: bool
    wants_preparation: bool
    wants_other_time: bool
    wants_undo: bool
    stressed: bool
    overloaded: bool
    at_ease: bool
    denies_stress: bool
    snooze: timedelta | None
    thanks: bool

    @property
    def asks_for(self) -> ReliefKind | None:
        """A move that is asked for so as to have time to prepare is still a move."""
        if self.wants_shorter:
            return "shorten"
        if self.wants_move:
            return "move"
        return "break" if self.wants_break else "prepare" if self.wants_preparation else None


def read_cues(text: str) -> Cues:
    plain = normalise(text)
    clauses = _CLAUSES.split(plain)
    keeps = [bool(_KEEP.search(clause)) for clause in clauses]
    excluded = [keep or bool(_NOT_THAT.search(c)) for c, keep in zip(clauses, keeps, strict=True)]
    wanted = " ".join(clause for clause, left_out in zip(clauses, excluded, strict=True) if not left_out)
    stressed = bool(_STRESSED.search(_AT_EASE.sub("", plain)) or _SOMETHING_ELSE.search(plain))
    return Cues(
        wanted=wanted,
        kept=" ".join(clause for clause, keep in zip(clauses, keeps, strict=True) if keep),
        wants_move=bool(_MOVE.search(wanted)),
        moves_it=bool(_MOVE_IT.search(wanted)),
        is_request=bool(_REQUEST.search(wanted)),
        wants_break=bool(_BREAK.search(wanted)),
        wants_shorter=bool(_SHORTEN.search(wanted)),
        wants_preparation=bool(_PREPARE.search(wanted)),
        wants_other_time=bool(_OTHER_TIME.search(wanted)),
        wants_undo=bool(_UNDO.fullmatch(plain)),
        stressed=stressed,
        overloaded=bool(_OVERLOADED.search(plain)),
        at_ease=bool(_AT_EASE.search(plain)) and not stressed,
        denies_stress=bool(_NOT_STRESSED.search(plain)) and not stressed,
        snooze=_snooze(plain),
        thanks=bool(_THANKS.search(plain)),
    )


def _snooze(plain: str) -> timedelta | None:
    match = _SNOOZE.search(plain)
    if match is None or match[1] is None:
        return _USUAL_SNOOZE if match else None
    minutes = (int(match[1]) if match[1].isdigit() else 1) * {"m": 1, "h": 60, "d": 1440}[match[2][0]]
    return min(timedelta(minutes=minutes), _LONGEST_SNOOZE)
