"""Four exercises, each led one step at a time."""

import re
from dataclasses import dataclass
from datetime import timedelta

from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import FollowUp, Prompt, Utterance
from smartstress.mindcare.text import any_of

_LONGEST_QUOTE = 140


@dataclass(frozen=True)
class Exercise:
    name: str
    named_by: re.Pattern[str]
    offer: str
    steps: tuple[str, ...]
    closing: str
    """`{answer}` is what the person said at the last step."""
    follow_up: FollowUp


EXERCISES = {
    "breathing": Exercise(
        "slow breathing",
        any_of(r"breathing|breathe with me|help me breathe|breath ?work"),
        "Would you like to try two minutes of slow breathing with me?",
        (
            "Sit however is comfortable, and let your shoulders drop. Breathe in gently through your nose for a count "
            "of four, then out for six. Do that three times, and say “next” when you have. You can say “stop” at "
            "any point.",
            "Now rest a hand on your belly, and feel it rise for four and fall for six. Take five breaths like that. "
            "If you feel light-headed, just breathe normally. Tell me when you're done.",
            "Last round: five more, and let your jaw and hands loosen each time you breathe out. If your mind wanders, "
            "come back to the counting. Tell me when you're done.",
        ),
        "That's it. Let your breath find its own pace again.",
        FollowUp(timedelta(hours=3), "Earlier we did some slow breathing. Did it help, once you got on with your day?"),
    ),
    "grounding": Exercise(
        "grounding",
        any_of(r"grounding|ground me|5.?4.?3.?2.?1"),
        "Would you like to try a short grounding exercise, to bring your attention back to the room?",
        (
            "Put both feet on the floor and look slowly around you. What are five things that you can see? You can "
            "say “stop” at any point.",
            "Good. Now notice your body where it is. What are four things that you can feel, like the chair or "
            "your sleeve?",
            "Now just listen for a moment. What are three sounds that you can hear?",
            "Last one: take a slow breath. What is one thing that you can smell or taste?",
        ),
        "That's it. You are here, in this room, and only this minute needs handling.",
        FollowUp(
            timedelta(hours=3), "Earlier we did a grounding exercise. Did it help, once you got on with your day?"
        ),
    ),
    "reframing": Exercise(
        "reframing",
        any_of(r"refram\w+|challenge (?:a|my|this) thoughts?|another perspective"),
        "Would it help to take the most painful thought and look at it together, in four short questions?",
        (
            "In one sentence, what is the thought that hurts most? You can say “stop” at any point.",
            "Thank you for putting it into words. What makes it feel true?",
            "That is one side. What do you know, even something small, that doesn't fit that thought?",
            "If a good friend had that thought and told you all this, what would you say to them?",
        ),
        "“{answer}” You deserve that same fairness, so try saying it to yourself when the thought comes back.",
        FollowUp(
            timedelta(hours=20), "Last time you found a kinder way to look at a hard thought. Has that helped since?"
        ),
    ),
    "problem_solving": Exercise(
        "problem-solving",
        any_of(r"problem.?solving|(?:make|need|want) a plan|(?:break|work) (?:it|this) (?:down|through|out)"),
        "Would it help to break it down together, and find one small next step?",
        (
            "Let's take one piece only. In a sentence, what is the problem that you most want to shift? You can say "
            "“stop” at any point.",
            "Thank you. Let's look at just that. What are two or three things that you could do about it, even "
            "imperfect ones?",
            "Of everything that you could do, what looks most doable?",
            "What is the smallest first step towards that, and when will you take it?",
        ),
        "So your next step is: “{answer}” That is enough for now; the rest can wait its turn.",
        FollowUp(timedelta(hours=20), "Last time you chose one small step to take. Did that help?"),
    ),
}
_WANTS = any_of(r"lets|try|do|start|want|need|like|guide me|walk me|help me|(?:can|could) (?:we|you)")
_DISLIKES = any_of(r"dont|do not|hate|no more|not|never|stop|doesnt|didnt|cant|helps?(?! me)|helped|what is")
_ANY_EXERCISE = any_of(r"help me (?:to )?(?:calm down|relax|unwind)|calm me down|(?:do|try|want) an exercise")
_STOP = re.compile(
    r"(?:please |ok,? |can we |lets |i want to |id like to )?(?:stop|quit|cancel|enough|never ?mind|not now"
    r"|forget it)\b.{0,20}$"
    r"|.*\b(?:(?:isnt|is not|not) (?:helping|working)|making (?:it|me) (?:feel )?worse|this is (?:stupid|silly"
    r"|pointless)"
    r"|dont want to do this|dizzy|light.?headed)"
)
STUCK = re.compile(
    r"(?:i )?(?:really )?(?:dont know|do not know|dunno|idk|no idea|not sure|nothing|cant think)\b.{0,20}$"
)
_WHEN_STUCK = "That's all right; there is no right answer. Even a rough guess will do, or say “skip”."


def respond(heard: Heard) -> Utterance | None:
    prompt = heard.prompt
    if prompt and prompt.kind == "exercise" and prompt.help in EXERCISES:
        return _go_on(heard, prompt, prompt.help)
    theme = heard.ongoing_theme
    length = len(heard.plain.split())
    if (length <= 3 or (length <= 14 and _WANTS.search(heard.plain))) and not _DISLIKES.search(heard.plain):
        for name, exercise in EXERCISES.items():
            if exercise.named_by.search(heard.plain):
                return start(name, theme)
    return start("breathing", theme) if _ANY_EXERCISE.search(heard.plain) else None


def start(name: str, theme: str | None) -> Utterance:
    return Utterance(EXERCISES[name].steps[0], Prompt(kind="exercise", help=name, theme=theme))


def _go_on(heard: Heard, prompt: Prompt, name: str) -> Utterance | None:
    exercise = EXERCISES[name]
    if _STOP.match(heard.plain) or (name == "breathing" and heard.consent == "no"):
        unwell = " If you still feel unwell in a minute or two, please get medical help." * bool(
            re.search("dizzy|light.?headed", heard.plain)
        )
        text = f"Of course, let's stop there. Breathe however feels natural.{unwell} What would help right now?"
        return Utterance(text, Prompt(kind="explore", theme=prompt.theme, help=name, step=2))
    if heard.cues.snooze or (
        heard.cues.asks_for and re.match(r"(?:actually,? )?(?:can you|could you|please)", heard.plain)
    ):
        return None
    stuck = bool(STUCK.match(heard.plain))
    if stuck and not prompt.repeated and name in ("reframing", "problem_solving"):
        return Utterance(_WHEN_STUCK, prompt.model_copy(update={"repeated": True}))
    if prompt.step + 1 < len(exercise.steps):
        return Utterance(
            exercise.steps[prompt.step + 1], prompt.model_copy(update={"step": prompt.step + 1, "repeated": False})
        )
    answer = " ".join(heard.text.split())
    quotable = not stuck and len(answer.split()) > 2 and len(answer) <= _LONGEST_QUOTE
    closing = exercise.closing.replace("{answer}", answer if answer[-1] in ".!?" else f"{answer}.")
    if "{answer}" in exercise.closing and not quotable:
        closing = "Thank you for working through that with me. It isn't easy."
    return Utterance(
        f"{closing} Compared with before, do you feel better, the same or worse?",
        Prompt(kind="outcome", help=name, theme=prompt.theme),
        follow_up=FollowUp(exercise.follow_up.after, exercise.follow_up.question, name, prompt.theme),
    )
