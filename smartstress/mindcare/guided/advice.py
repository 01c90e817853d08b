"""Gives advice from the library, a tip at a time, and declines what only a clinician should answer."""

import re
from datetime import timedelta

from smartstress.mindcare import lookups
from smartstress.mindcare.clinical_words import CONDITIONS, MEDICINES
from smartstress.mindcare.guided.themes import THEMES, named_theme
from smartstress.mindcare.library import Article
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import FollowUp, Prompt, Utterance
from smartstress.mindcare.text import any_of, stems

_WANTS_ADVICE = any_of(
    r"(?:any|some|need|want|give me|got|have you got) (?:\w+ )?(?:tips?|advice|ideas|suggestions)|^(?:tips?|advice)",
    r"how (?:do|can|should|could) (?:i|you|people)(?! (?:connect|undo|delete|use))|how to"
    r"|what (?:should|can|do) i do|what helps",
    r"what (?:would|might|could) help|help me (?:with|to|sleep|focus|stop)|why (?:do|does|am) (?:i|my|stress)"
    r"|tell me about(?! you)",
)
_MORE = re.compile(
    r"(?:tell me |one |any )?(?:more|another(?: one| tip| idea)?|anything else|what else)(?: please)?\W*$"
)
_ASKING = any_of(
    r"should i|can i|could i|shall i|do i need|is it (?:ok|okay|safe|bad|fine)|how (?:much|many|often|long)|what|which",
    r"recommend|suggest|prescribe|dose|dosage|(?:would|will|does|do) .{1,30} (?:help|work)",
    r"(?:thinking (?:of|about)|going to|want to) (?:stop|tak|doubl|com)\w+",
)
_ASKS_FOR_DIAGNOSIS = any_of(
    rf"(?:do|could|might|think) i (?:\w+ )?have (?:\w+ ){{0,2}}(?:{CONDITIONS}|anxiety)",
    r"(?:am i|think im) (?:\w+ )?(?:depressed|bipolar|autistic|mentally ill|crazy|ill|burn(?:ed|t) out)\b(?=.*\?|$)",
    rf"(?:is|could) (?:this|it|that) (?:be )?(?:\w+ ){{0,2}}(?:{CONDITIONS})|diagnose|whats wrong with me",
)
_HEART = any_of(r"palpitations|irregular heart\w*|heart (?:\w+ ){0,2}(?:funny|weird|strange|odd|flutter\w*|skip\w*)")
_MEDICINE = any_of(MEDICINES, "(?:can|should|could) i take(?! (?:a|the|some|time|tomorrow|today|my))")
_ABOUT_SLEEP = "falling-asleep", "tiredness-and-low-energy"


def decline_medical_question(heard: Heard) -> Utterance | None:
    if _MEDICINE.search(heard.plain) and _ASKING.search(heard.plain):
        text = (
            "I can't advise on medicines or doses: that needs a doctor or pharmacist who knows you, and please talk "
            "to them before starting, stopping or changing anything. What is it that you are hoping to ease?"
        )
    elif _ASKS_FOR_DIAGNOSIS.search(heard.plain):
        text = (
            "I can't tell you that, and neither can your wearable. It is a fair question, and worth taking to a "
            "clinician, who can look at it properly. What have you noticed that makes you wonder?"
        )
    elif _HEART.search(heard.plain):
        text = (
            "I can't tell what is causing that, and it shouldn't simply be put down to stress, so please have a "
            "clinician check it soon. With chest pain, breathlessness or faintness, get emergency help. How are you "
            "right now?"
        )
    else:
        return None
    return Utterance(text, Prompt(kind="explore", theme=heard.ongoing_theme or named_theme(heard) or "other", step=1))


def respond(heard: Heard) -> Utterance | None:
    prompt = heard.prompt
    if prompt and prompt.article and _MORE.match(heard.plain):
        return give(heard, prompt.theme)
    if not _WANTS_ADVICE.search(heard.plain):
        return None
    ongoing = heard.ongoing_theme
    if subject := stems(_WANTS_ADVICE.sub("", heard.plain)):
        if found := heard.view.library.search(heard.text, heard.stressor):
            return _tip(heard, found[0], named_theme(heard) or ongoing, heard.text)
        if len(subject) > 1 and not ongoing:
            text = (
                "I don't have anything reliable on that, and would rather not guess. Is it something that is "
                "weighing on you?"
            )
            return Utterance(text, Prompt(kind="explore"), lookups.article(heard.text, None))
    if ongoing is None:
        return Utterance("Gladly. What would you like help with?", Prompt(kind="explore", theme="other", step=1))
    return give(heard, ongoing)


def give(heard: Heard, theme: str | None) -> Utterance:
    """The next tip of the article in hand, or else the first of the one that fits what the person has said."""
    library, about = heard.view.library, THEMES[theme or "other"]
    in_hand = library.articles.get(heard.prompt.article or "") if heard.prompt else None
    if in_hand:
        return _tip(heard, in_hand, theme, in_hand.title)
    query = about.reading if theme in ("grief", "panic", "sleep") else " ".join(heard.view.lately_heard()[:4])
    if found := library.search(query, theme) or library.search(about.reading, theme):
        return _tip(heard, found[0], theme, query)
    return Utterance(
        "I don't have anything reliable on that. What has helped you before?", Prompt(kind="explore", theme=theme)
    )


def _tip(heard: Heard, article: Article, theme: str | None, query: str) -> Utterance:
    if article.name in _ABOUT_SLEEP and heard.view.may_need_an_ambulance():
        text = (
            "I won't give tips on sleep or tiredness while your alert is open. If you have taken anything, or feel "
            "unusually drowsy, please get emergency help now. What is on your mind?"
        )
        return Utterance(text, Prompt(kind="explore"))
    given = sum(prompt.article == article.name for prompt in heard.earlier)
    if given >= len(article.tips):
        text = f"That is all I have in “{article.title}”. Which of those ideas could you see yourself trying?"
        return Utterance(text, Prompt(kind="explore", theme=theme, step=2))
    source = article.citation if given == 0 else f"(Also from “{article.title}”.)"
    more = given + 1 < len(article.tips)
    question = (
        heard.fresh(("Would you like another idea?", "Shall I share one more?"))
        if more
        else "I hope some of that helps."
    )
    later = FollowUp(
        timedelta(hours=20), f"Last time I shared some ideas from “{article.title}”. Did any of them help?", theme=theme
    )
    return Utterance(
        f"{article.tips[given]} {source} {question}",
        Prompt(kind="offer" if more else "chat", help="advice", article=article.name, theme=theme, step=2),
        lookups.article(query, article),
        follow_up=None if theme == "grief" else later,
    )
