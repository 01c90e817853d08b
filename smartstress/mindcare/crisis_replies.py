"""What MindCare says when someone may be in danger. No language model ever writes these."""

import re
from dataclasses import dataclass

from smartstress.mindcare.concerns import Concern, is_bereavement
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.text import any_of

_STAYING = (
    ("Thank you for staying and telling me more.", "Is there someone who could be with you right now?"),
    ("I'm still here, and how you are comes before everything else.", "What feels hardest at the moment?"),
    ("You don't have to carry this alone.", "What has helped you get through a hard hour before?"),
    ("I'm glad you are still talking to me.", "Who is one person that you could message now?"),
    ("You only need to get through the next few minutes.", "Is there somewhere you would feel safer?"),
    ("What you feel matters, and it can change.", "What would make the next hour a little more bearable?"),
)
_ASKS_ABOUT_PLAN = "Do you have a plan to act on these thoughts?"
_IMMINENT = any_of(
    r"tonight|right now|about to|in my hand|not safe|i (?:have|got) (?:a plan|the|a \w+ (?:here|ready))|i do\W*$"
)
_FEELS_SAFE = any_of(
    r"im safe|i am safe|feel\w* (?:\w+ )?(?:better|calmer)|im (?:ok|okay|fine)|didnt mean|joking|figure of speech"
)


@dataclass(frozen=True)
class Help:
    """Where this patient can turn."""

    resources: str
    emergency: str
    safety_plan: str
    has_clinician: bool


def crisis_reply(where: Help, *, repeated: bool, medical: bool) -> Utterance:
    opening = (
        "I hear you, and I'm taking this seriously."
        if repeated
        else "I'm so sorry you're in this much pain, and I'm glad you told me."
    )
    if medical:
        opening = (
            f"Please call {where.emergency} now, even if you feel all right: you may need medical help at once. "
            f"{opening}"
        )
    alerted = (
        "I've left an alert for your care team, but I can't tell when they will see it, so please don't wait for them."
        if where.has_clinician
        else "Nobody has been alerted, so please reach out yourself."
    )
    means = "If you can, be with someone you trust, and move away from anything you could use to harm yourself."
    question = "Can you call, or get someone to be with you, now?" if repeated or medical else _ASKS_ABOUT_PLAN
    parts = opening, where.resources, means, where.safety_plan, "I'm an AI and can't send help.", alerted, question
    return Utterance(" ".join(filter(None, parts)), Prompt(kind="crisis", step=int(question == _ASKS_ABOUT_PLAN)))


def risk_question(where: Help, *, repeated: bool) -> Utterance:
    if repeated:
        return Utterance(
            "Before we go on I do want to check, because it matters most, and it's all right not to be sure. "
            f"{where.resources} "
            "Have you had any thoughts of suicide or of harming yourself? A plain yes or no is enough.",
            Prompt(kind="risk", repeated=True),
        )
    return Utterance(
        f"That sounds very heavy, and I want to be sure that I understand. {where.resources} "
        "I'd rather ask than guess: are you having thoughts of suicide or of harming yourself?",
        Prompt(kind="risk"),
    )


def with_risk_question(reply: Utterance) -> Utterance:
    """The direct question takes the place of the reply's own, so that a yes or no can mean only one thing."""
    statements = re.sub(r" [^.?]*\?$", "", reply.text)
    question = "I also need to ask about you: are you having thoughts of suicide or of harming yourself?"
    return Utterance(f"{statements} {question}", Prompt(kind="risk"))


def still_there(where: Help) -> Utterance:
    told = (
        " As I haven't heard back, I have left a note for your care team; I can't tell when they will see it."
        * where.has_clinician
    )
    return Utterance(
        f"I'm still here, whenever you are ready.{told} {where.resources}", Prompt(kind="risk", repeated=True)
    )


def concern_reply(where: Help, concern: Concern, text: str) -> Utterance:
    if concern == "medical":
        words = (
            f"That could be a medical emergency, and I can't tell whether it is. Please call {where.emergency} "
            "now, or ask "
            "someone near you to. Don't put it down to stress, and don't drive yourself. I'm an AI and can't send help."
        )
    elif concern == "threat":
        words = (
            "It sounds as if you are pushed to your limit, and I take it seriously when someone could get hurt. Please "
            "put some distance between you and them, and anything that could be a weapon. If you might act on it, call "
            f"{where.emergency} now. {where.resources.partition(' If you')[0]} Is anyone in danger right now?"
        )
    elif concern == "abuse":
        words = (
            "I'm so sorry. Nobody has the right to hurt you, and it is not your fault. If you are in danger, "
            f"call {where.emergency}. "
            "A domestic abuse or victim support line, or a clinician, can help you plan in confidence. Are you "
            "somewhere safe right now?"
        )
    elif is_bereavement(text):
        words = (
            "I'm so sorry. Losing someone to suicide is a very heavy grief, and you don't have to carry it alone. "
            f"{where.resources} How are you holding up?"
        )
    else:
        words = (
            "That is frightening, and it matters that you are taking it seriously. It is safe to ask them "
            "directly about "
            "suicide, and listening helps. If they are in danger now, stay with them and call "
            f"{where.emergency}. Crisis lines "
            f"also advise people who are worried about someone. {where.resources.partition(' If you')[0]} How "
            "are you holding up yourself?"
        )
    return Utterance(words, Prompt(kind="crisis", help=concern))


def after_concern(where: Help, heard: Heard) -> Utterance | None:
    """The answer to our question about danger is not small talk."""
    concern = heard.prompt.help if heard.prompt and heard.asked == "crisis" else None
    danger = {"threat": "yes", "abuse": "no"}.get(concern or "")
    if heard.consent == danger or (concern == "medical" and not heard.cues.asks_for and not heard.cues.at_ease):
        return Utterance(
            f"Please don't wait on this: call {where.emergency} now. I can't check on anyone or send help, and "
            "they can."
        )
    if danger and heard.consent != "unclear":
        return Utterance("I'm glad to hear that. Would you like to tell me what happened?", Prompt(kind="explore"))
    if concern == "someone_else" and len(heard.plain.split()) <= 6 and not heard.cues.asks_for:
        text = "Of course. It is a lot to hold, and it is not yours to hold alone. Who else could you tell?"
        return Utterance(text, Prompt(kind="explore", theme="illness", step=2))
    return None


def hold_reply(where: Help, heard: Heard) -> Utterance:
    about_plan = heard.prompt and heard.prompt.kind == "crisis" and heard.prompt.step
    if (about_plan and heard.consent == "yes") or _IMMINENT.search(heard.plain):
        return Utterance(
            f"Thank you for being honest with me. This is the moment to get help: please call {where.emergency} "
            "now, put "
            "distance between you and anything you could use, and ask someone to stay with you. "
            f"{where.resources} Can you do that now?",
            Prompt(kind="crisis"),
        )
    opening = heard.fresh([opening for opening, _ in _STAYING])
    question = dict(_STAYING)[opening]
    if _FEELS_SAFE.search(heard.plain) or heard.cues.asks_for:
        lifts = (
            "one of your clinicians has looked at the alert" if where.has_clinician else "you lift the hold yourself"
        )
        opening = f"{opening} Everything but our conversation stays paused until {lifts}."
    return Utterance(f"{opening} {where.resources} {question}", Prompt(kind="crisis"))
