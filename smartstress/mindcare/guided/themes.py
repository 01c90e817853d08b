"""What a worry is about, and for each kind: what to ask, and what to offer, best first."""

import re
from dataclasses import dataclass

from smartstress.mindcare.message import Heard
from smartstress.mindcare.text import any_of


@dataclass(frozen=True)
class Theme:
    name: str
    """As it reads in a sentence."""
    acknowledgement: str
    question: str
    helps: tuple[str, ...]
    reading: str
    """What to look for in the library when the person's own words find nothing."""


THEMES = {
    "work": Theme(
        "work",
        "Work sounds like a lot at the moment.",
        "Which part of it is pressing on you most?",
        ("problem_solving", "break", "advice", "breathing"),
        "too much to do at work",
    ),
    "school": Theme(
        "your studies",
        "Your studies sound like a lot of pressure right now.",
        "Which part of it worries you most?",
        ("problem_solving", "advice", "reframing", "breathing"),
        "exam nerves",
    ),
    "financial": Theme(
        "money",
        "Money worries have a way of following you everywhere.",
        "What is the most urgent part?",
        ("problem_solving", "advice", "breathing"),
        "worry about bills and debt",
    ),
    "family": Theme(
        "family",
        "It is hard when the strain is this close to home.",
        "What has been the hardest part for you?",
        ("advice", "problem_solving", "breathing"),
        "arguments with family",
    ),
    "social": Theme(
        "relationships",
        "Trouble with people who matter to you can really hurt.",
        "What about it keeps coming back to you?",
        ("reframing", "advice", "grounding"),
        "falling out with a friend",
    ),
    "health": Theme(
        "health",
        "Everything is harder when your body is under strain.",
        "How is it affecting your days?",
        ("advice", "breathing", "grounding"),
        "pain and health worries",
    ),
    "emotional": Theme(
        "how you feel",
        "That is a heavy way to feel.",
        "When did it start to build up?",
        ("grounding", "reframing", "advice", "breathing"),
        "racing thoughts and worry",
    ),
    "everyday_decision": Theme(
        "a decision",
        "Being stuck between choices is tiring.",
        "What makes it hard to choose?",
        ("problem_solving", "advice"),
        "making a decision",
    ),
    "other": Theme(
        "other things",
        "That sounds like a lot to deal with.",
        "What is the hardest part of it?",
        ("breathing", "problem_solving", "advice"),
        "what stress does in the body",
    ),
    "grief": Theme(
        "your loss",
        "I'm so sorry. There is no right way to feel after a loss like that.",
        "Would you like to tell me about them?",
        ("advice", "grounding"),
        "grief after someone has died",
    ),
    "illness": Theme(
        "someone's illness",
        "I'm sorry. It is frightening when someone you love is unwell.",
        "How are you holding up yourself?",
        ("advice", "grounding", "breathing"),
        "caring for someone who is ill",
    ),
    "panic": Theme(
        "panic",
        "That is a horrible feeling, and you are not alone with it.",
        "What do you notice in your body right now?",
        ("breathing", "grounding", "advice"),
        "a wave of panic",
    ),
    "sleep": Theme(
        "sleep",
        "Everything is harder without sleep.",
        "What tends to keep you awake?",
        ("advice", "breathing"),
        "falling asleep",
    ),
    "loneliness": Theme(
        "loneliness",
        "Feeling alone is painful, and I'm glad you said it.",
        "When do you feel it most?",
        ("advice", "problem_solving"),
        "loneliness",
    ),
    "self_criticism": Theme(
        "being hard on yourself",
        "That is a harsh thing to be hearing from yourself.",
        "What happened to set it off?",
        ("reframing", "advice", "grounding"),
        "self-criticism after a mistake",
    ),
}
PEOPLE = (
    "boss|manager|supervisor|colleagues?|coworkers?|landlord|teacher|professor|mum|mom|mother|dad|father|parents|sister"
    "|brother|son|daughter|kids|children|baby|wife|husband|partner|boyfriend|girlfriend|ex|best friend|friends?|family"
    "|flatmate|roommate|grand(?:ma|mother|dad|pa|father)|gran|nan|aunt|uncle|dog|cat"
)
# These need their own words and help, which the stressor model does not tell apart.
_BY_WORDING: dict[str, re.Pattern[str]] = {
    "grief": any_of(
        rf"(?:{PEOPLE}|he|she) (?:\w+ ){{0,2}}(?:died|passed away|is dead)|lost my (?:{PEOPLE})|funeral|grie(?:f|ving)",
        "miscarriage",
    ),
    "illness": any_of(rf"my (?:{PEOPLE})s?\b.{{0,30}}\b(?:hospital|ill|sick|cancer|dementia|dying|surgery|diagnosed)"),
    "panic": any_of(r"panick\w+|panic attack|in a panic|cant calm down|freaking out|heart is (?:racing|pounding)"),
    "sleep": any_of(
        r"(?:cant|cannot|not|barely|hardly|havent|didnt|trouble) (?:\w+ ){0,2}(?:sleep\w*|slept|asleep)",
        "insomnia|awake (?:all|at) night|l(?:ie|ying) awake",
    ),
    "everyday_decision": any_of(r"(?:cant|cannot|have to|need to) (?:decide|choose|make up my mind)|torn between"),
    "loneliness": any_of(r"lonely|loneliness|(?:so|feel|all) alone|no friends|(?:no one|nobody) to talk to|isolated"),
    "self_criticism": any_of(
        r"(?:im|i am|i feel(?: like)?) (?:\w+ ){0,3}(?:useless|stupid|failure|idiot|fraud|worthless|pathetic|loser)",
        r"(?:im|i am|i feel like) (?:\w+ ){0,2}(?:a|an|the) (?:terrible|awful|horrible|bad|rubbish|worst)",
        r"not good enough|i always (?:mess|screw)|all my fault|hate myself|i (?:messed|screwed) (?:\w+ )?up",
    ),
}


def named_theme(heard: Heard) -> str | None:
    """What this message itself is about."""
    return next((name for name, pattern in _BY_WORDING.items() if pattern.search(heard.plain)), heard.stressor)


def current_theme(heard: Heard) -> str | None:
    """An answer stays with the theme of its question, unless it clearly brings up something graver."""
    named, ongoing = named_theme(heard), heard.prompt.theme if heard.prompt else None
    if named in ("grief", "panic", "illness") or ongoing in (None, "other") or heard.asked not in ("explore", "offer"):
        return named or ongoing
    changes_subject = named and re.match(r"(?:and |but )?(?:also|actually|anyway|another thing|on top)", heard.plain)
    return named if changes_subject or (ongoing == "emotional" and named) else ongoing
