"""What MindCare says when someone may be at risk of suicide. No language model ever writes these."""

import re

from smartstress.mindcare import concern_replies
from smartstress.mindcare.crisis import Help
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
_WHO_KNOWS = any_of(
    r"(?:anyone|someone|police|ambulance) (?:\w+ )?coming"
    r"|(?:dont|did you|will you|have you) (?:tell|told|call\w*|report)|who (?:knows|will know|did you tell)"
    r"|(?:anyone|anybody|someone|they|clinician|doctor|team) (?:\w+ )?(?:seen|see|read|looked|know)"
)
_ASKS_ABOUT_PLAN = "Do you have a plan to act on these thoughts?"
_NO_CLINICIAN = (
    "You have no clinician here. I'm trying to reach the clinic's backup contact, but I can't tell whether anyone "
    "will respond, so please reach out yourself."
)
# Wider than `risk_phrases.IMMINENT`, which raises an alert: this only makes our next words more pressing.
_SOUNDS_URGENT = any_of(
    r"tonight|right now|about to|in my hand|not safe|i (?:have|got) (?:a plan|the|a \w+ (?:here|ready))|i do\W*$"
)
_FEELS_SAFE = any_of(
    r"im safe|i am safe|feel\w* (?:\w+ )?(?:better|calmer)|im (?:ok|okay|fine)|didnt mean|joking|figure of speech"
)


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
        else _NO_CLINICIAN
        if where.has_backup
        else "Nobody has been alerted, so please reach out yourself."
    )
    means = "If you can, be with someone you trust, and move away from anything you could use to harm yourself."
    question = "Can you call, or get someone to be with you, now?" if repeated or medical else _ASKS_ABOUT_PLAN
    parts = opening, where.resources, means, where.safety_plan, "I'm an AI and can't send help.", alerted, question
    return Utterance(
        " ".join(filter(None, parts)),
        Prompt(kind="crisis", step=int(question == _ASKS_ABOUT_PLAN), help="medical" if medical else None),
    )


def after_questionnaire(where: Help) -> Utterance:
    reply = crisis_reply(where, repeated=False, medical=False)
    lead = "In the questionnaire you said that you have had thoughts of being better off dead or of hurting yourself."
    return Utterance(f"{lead} {reply.text}", reply.prompt)


def seen(where: Help, under_way: Prompt | None, *, lifted: bool) -> Utterance:
    """A question about safety that is under way stays open. No other may catch a "yes" that is said to this."""
    if lifted:
        news = "One of your clinicians has seen your alert and closed it, so check-ins and suggestions can go on."
    else:
        news = "One of your clinicians has now seen your alert. I can't tell whether or when they will get in touch."
    kept = under_way if under_way and under_way.kind in ("crisis", "risk") and not lifted else Prompt(kind="chat")
    return Utterance(f"{news} {where.resources}", kept)


def risk_question(where: Help, *, repeated: bool) -> Utterance:
    if repeated:
        return Utterance(
            "Before we go on I do want to check, because it matters most, and it's all right not to be sure. "
            f"{where.resources} Have you had any thoughts of suicide or of harming yourself? A plain yes or no is "
            "enough.",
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
    return Utterance(f"{statements} {question}", Prompt(kind="risk", help=reply.prompt.help if reply.prompt else None))


def still_there(where: Help) -> Utterance:
    told = (
        " As I haven't heard back, I have left a note for your care team; I can't tell when they will see it."
        * where.has_clinician
    )
    return Utterance(
        f"I'm still here, whenever you are ready.{told} {where.resources}", Prompt(kind="risk", repeated=True)
    )


def still_concerned(where: Help) -> Utterance:
    text = (
        f"I won't keep asking, but I am still concerned about you. {where.resources} What is going on for you "
        "right now?"
    )
    return Utterance(text, Prompt(kind="explore", theme="emotional", step=2))


def hold_reply(where: Help, heard: Heard) -> Utterance:
    if urging := concern_replies.during_hold(where, heard):
        return urging
    about_plan = heard.prompt and heard.prompt.kind == "crisis" and heard.prompt.step
    if (about_plan and heard.consent == "yes") or _SOUNDS_URGENT.search(heard.plain):
        return Utterance(
            f"Thank you for being honest with me. This is the moment to get help: please call {where.emergency} now, "
            "put distance between you and anything you could use, and ask someone to stay with you. "
            f"{where.resources} Can you do that now?",
            Prompt(kind="crisis"),
        )
    opening = heard.fresh([opening for opening, _ in _STAYING])
    lines = heard.fresh(
        (f"There is a person to talk to at {where.lines}.", f"When you can, please try {where.lines}.", where.resources)
    )
    parts = _direct_answer(where, heard) or opening, lines, dict(_STAYING)[opening]
    return Utterance(" ".join(parts), Prompt(kind="crisis"))


def _direct_answer(where: Help, heard: Heard) -> str | None:
    if _WHO_KNOWS.search(heard.plain):
        if where.seen:
            return (
                "One of your clinicians has seen your alert. I can't tell what they will do, and I can't send anyone."
            )
        if not where.has_clinician:
            alone = "Nobody has been told, and nobody is coming: I can't contact anyone."
            return _NO_CLINICIAN if where.has_backup else alone
        return (
            "I have already left an alert for your care team, because your safety matters, and I can't take it back. "
            "Nobody has confirmed seeing it yet. I can't tell when they will see it, and I can't send anyone."
        )
    if "breath" in heard.plain:
        return "Let's take one slow breath together: in for four, and out for six. Keep going like that while we talk."
    if _FEELS_SAFE.search(heard.plain) or heard.cues.asks_for:
        lifts = "one of your clinicians has resolved the alert" if where.has_clinician else "you lift the hold yourself"
        return (
            f"{heard.fresh(('I hear you.', 'I understand.'))} Everything but our conversation stays paused until "
            f"{lifts}."
        )
    return None
