"""Greetings, thanks, good news, and questions about MindCare itself."""

import re

from smartstress.mindcare.guided.themes import named_theme
from smartstress.mindcare.memory.learning import name_in
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.text import any_of

_GREETING = re.compile(
    r"(?:hi|hello|hey|hiya|morning|good (?:morning|afternoon|evening))(?: there| again"
    r"| mindcare)?(?:,? how are you)?\W*$|how are you\W*$"
)
_WHO = any_of(
    r"(?:who|what) are you\W*$|your (?:own )?(?:family|life|name)|are you (?:a|an|human|real)|am i talking to"
    r"|is (?:this|that) a (?:bot|person|human|real)"
)
_WHAT = any_of(r"what (?:can|do) you do|^help\W*$|how (?:does this|do you) work|how can you help")
_PRIVACY = any_of(
    r"(?:did|will|do|have) you (?:tell|told|report|contact\w*) (?:my|anyone|me to)",
    r"who (?:can|will|else) (?:see|read)s?|(?:can|does|will) my \w+ (?:see|read)"
    r"|is (?:this|it) (?:private|confidential)",
)
_GOODBYE = any_of(r"bye|goodbye|good ?night|see you|gotta go|(?:have|need) to go\W*$|talk later")
_GOOD_NEWS = any_of(
    r"went (?:\w+ )?(?:well|great|fine)|(?:good|great|lovely) (?:day|news|week)|(?:i |^)(?:passed|got the job)|so happy"
    r"|(?:im|feel\w*) (?:\w+ )?(?:happy|proud|relieved|excited)"
)
_FED_UP = any_of(
    r"you(?:re| are) (?:\w+ )?(?:useless|no help|not (?:helping|listening))"
    r"|you dont (?:understand|get it|listen)|(?:this|that) (?:isnt|is not|doesnt) help\w*|stop (?:asking|repeating)"
)
_QUESTION = re.compile(r"(?:what|whats|who|where|when|which|how|can you|could you|tell me|write)\b")
_CAN_DO = (
    "I can listen, lead a short exercise, share practical ideas, tell you how your week has looked or what is coming "
    "up, and suggest a change to your calendar."
)


def respond(heard: Heard) -> Utterance | None:
    text = _pleasantry(heard)
    return Utterance(text, Prompt(kind="chat")) if text else None


def about_us(heard: Heard) -> Utterance | None:
    """What MindCare is and who hears it are facts, which no language model gets to word."""
    text = _about_us(heard) if heard.asked != "exercise" and len(heard.plain.split()) <= 12 else None
    return Utterance(text, Prompt(kind="chat")) if text else None


def _about_us(heard: Heard) -> str | None:
    plain = heard.plain
    if _WHO.search(plain):
        return f"I'm an AI, not a person and not a clinician. {_CAN_DO}"
    if _WHAT.search(plain):
        return f"{_CAN_DO} What would be useful?"
    if re.search(r"\b(?:can|could|please) (?:you )?(?:tell|call|contact|message|email) my\b", plain):
        return "I'm sorry, I can pass a message only to your care team here. Please get in touch with them directly."
    if _PRIVACY.search(plain):
        return (
            "Your clinicians can read this conversation only if you choose to share it. They do see your stress "
            "readings, suggested calendar changes, what you ask me to pass on, and any message that makes me concerned "
            "for your safety or someone else's."
        )
    if _FED_UP.search(plain):
        return heard.fresh(
            (
                "I'm sorry, I have missed what you need. Would you rather I just listened, or tried something "
                "practical?",
                "You're right, and I'm sorry. Say it in your own words, and I will keep the suggestions to myself.",
            )
        )
    return None


def _pleasantry(heard: Heard) -> str | None:
    plain, cues, short = heard.plain, heard.cues, len(heard.plain.split()) <= 6
    if _GREETING.match(plain):
        name = name_in(heard.view.memories())
        return f"Hello{f', {name}' if name else ''}. {heard.fresh(('How are you doing?', 'What is on your mind?'))}"
    if (
        cues.kept
        and heard.asked not in ("explore", "offer")
        and re.search(r"mov|stay|keep|leave|cancel|mind|resched", cues.kept)
        and not cues.stressed
    ):
        return "Understood. I'll leave your calendar as it is."
    if cues.stressed:
        return None
    if _GOODBYE.search(plain) and short:
        return "Take care of yourself. I'm here whenever you want to talk."
    if _GOOD_NEWS.search(plain) and not re.search(r"\b(?:not|but|never|didnt|wish)\b", plain):
        return heard.fresh(
            (
                "That's good to hear. Do take a moment to enjoy it.",
                "I'm glad. It is worth noticing when things go well.",
            )
        )
    if cues.at_ease and short:
        return heard.fresh(("I'm glad to hear it. I'm here if anything comes up.", "Good. I'll leave you to it."))
    if cues.thanks and short:
        return heard.fresh(("You're welcome. I'm here whenever you need me.", "Any time. Go gently."))
    impersonal = plain.endswith("?") and not re.search(r"\b(?:i|im|me|my|we|it|that|he|she|they|point)\b", plain)
    if heard.asked in ("explore", "cause", "check_in", "offer") and not impersonal:
        return None
    if heard.consent != "unclear" and short:
        return heard.fresh(
            ("All right. I'm here if you need anything.", "Nothing is waiting for your answer just now.")
        )
    if _QUESTION.match(plain) and (impersonal or named_theme(heard) is None):
        return f"That is beyond me, I'm afraid. {_CAN_DO}"
    return None
