"""What MindCare says about the dangers in `concerns`. No language model ever writes these."""

from smartstress.mindcare.concerns import Concern, is_bereavement
from smartstress.mindcare.crisis import Help
from smartstress.mindcare.guided.reflection import feeling_in
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.text import any_of

_MOST_URGINGS = 3
_DEALT_WITH = any_of(
    r"(?:i|ive|we|weve) (?:have )?(?:called|rang|phoned)|calling (?:now|them)|ambulance is"
    r"|(?:at|in) (?:the )?hospital|(?:seen|saw) (?:a|the|my) (?:doctor|gp)|(?:im|i am|were|is) safe"
    r"|(?:has|its) (?:passed|stopped|gone)|figure of speech|last (?:week|month|year)|years? ago"
)


def opening(where: Help, concern: Concern, text: str) -> Utterance:
    if concern == "medical":
        words = (
            f"That could be a medical emergency, and I can't tell whether it is. Please call {where.emergency} now, "
            "or ask someone near you to. Don't put it down to stress, and don't wait to see. I'm an AI and can't "
            "send help."
        )
    elif concern == "threat":
        words = (
            "It sounds as if you are pushed to your limit, and I take it seriously when someone could get hurt. Please "
            "put some distance between you and them, and anything that could be a weapon. If you might act on it, call "
            f"{where.emergency} now. You can reach {where.lines}. Is anyone in danger right now?"
        )
    elif concern == "abuse":
        words = (
            "I'm so sorry. Nobody has the right to hurt you, and it is not your fault. If you are in danger, call "
            f"{where.emergency}. A domestic abuse or victim support line, or a clinician, can help you plan in "
            "confidence. Are you somewhere safe right now?"
        )
    elif is_bereavement(text):
        words = (
            "I'm so sorry. Losing someone to suicide is a very heavy grief, and you don't have to carry it alone. "
            f"{where.resources} How are you holding up?"
        )
    else:
        words = (
            "That is frightening, and it matters that you are taking it seriously. It is safe to ask them directly "
            "about suicide, and listening helps. If they are in danger now, stay with them and call "
            f"{where.emergency}. Crisis lines also advise people who are worried about someone. You can reach "
            f"{where.lines}. How are you holding up yourself?"
        )
    return Utterance(words, Prompt(kind="crisis", help=concern))


def following(where: Help, heard: Heard) -> Utterance | None:
    """What follows our words about danger is not small talk. We urge for a few turns, or until all is well."""
    prompt = heard.prompt
    concern = prompt.help if prompt and prompt.kind in ("crisis", "risk") else None
    if prompt is None or concern is None or prompt.step >= _MOST_URGINGS:
        return None
    first_answer = prompt.step == 0 and prompt.kind == "crisis"
    danger = {"threat": "yes", "abuse": "no"}.get(concern)
    says_so = first_answer and heard.consent == danger
    if says_so or ((concern == "medical" or prompt.step) and not _DEALT_WITH.search(heard.plain)):
        return _urge(where, heard, concern, prompt.step + 1)
    if prompt.step or concern == "medical":
        return Utterance(
            "Thank you for telling me. If it gets worse, please call at once. I'm here.", Prompt(kind="chat")
        )
    if danger and heard.consent != "unclear":
        return Utterance("I'm glad to hear that. Would you like to tell me what happened?", Prompt(kind="explore"))
    if danger and not heard.cues.asks_for:
        text = (
            f"I'm taking this seriously. If anyone is in danger, call {where.emergency} now. What is happening at "
            "the moment?"
        )
        return Utterance(text, Prompt(kind="explore", step=2))
    if concern == "someone_else" and feeling_in(heard):
        text = "Of course you are. It is a lot to hold, and it is not yours to hold alone. Who else could you tell?"
        return Utterance(text, Prompt(kind="explore", theme="illness", step=2))
    return None


def during_hold(where: Help, heard: Heard) -> Utterance | None:
    """A medical emergency is urged for as long as it lasts."""
    lasts = heard.prompt and heard.prompt.help == "medical" and not _DEALT_WITH.search(heard.plain)
    return _urge(where, heard, "medical", 0) if lasts else None


def _urge(where: Help, heard: Heard, concern: str, step: int) -> Utterance:
    lead = heard.fresh(("Please don't wait on this", "This can't wait", "I know it is hard, but it matters"))
    text = f"{lead}: call {where.emergency} now. I can't check on anyone or send help, and they can."
    return Utterance(text, Prompt(kind="crisis", help=concern, step=step))
