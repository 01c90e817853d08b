"""The supportive talk itself: reflect, ask one thing, offer what fits, and ask whether it helped."""

import re

from smartstress.mindcare.guided import advice, exercises
from smartstress.mindcare.guided.exercises import EXERCISES, STUCK
from smartstress.mindcare.guided.reflection import feeling_in, reflect
from smartstress.mindcare.guided.themes import THEMES, current_theme
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Fact, Prompt, Utterance
from smartstress.mindcare.responses import Relief
from smartstress.mindcare.text import any_of, normalise
from smartstress.runtime.relief import ReliefRequest

_OFFERS = {
    **{name: exercise.offer for name, exercise in EXERCISES.items()},
    "advice": "Would you like an idea that sometimes helps with this?",
    "break": "Shall I look for room in your calendar for a short break?",
}
_OPEN_QUESTIONS = (
    "What else is going round in your head?",
    "Is there anyone you can lean on with this?",
    "What has got you through times like this before?",
    "What do you most need right now?",
    "What would make the rest of today a little easier?",
    "How is it sitting with you, now that you have said it?",
)
_WHAT_IS_IT = ("What is weighing on you most?", "What is behind it, do you think?", "Can you tell me what happened?")
# Taking up an offer changes nothing, so it needs less than consent does.
_WILLING = re.compile(
    r"(?:yes|yeah|yep|ok|okay|sure|fine|alright|maybe|why not|go on|i guess|i suppose|lets|please"
    r"|worth a)\b(?!.*\b(?:but|not now|later)\b)"
)
_UNWILLING = re.compile(r"(?:no|nah|nope|not (?:really|now|right now|today)|maybe later|id rather not)\b")
_JUST_TALK = any_of(
    r"just (?:want|need) to (?:talk|vent)|just (?:listen|talk|vent\w*)"
    r"|dont (?:want|need) (?:any )?(?:advice|an exercise|exercises|tips)"
)
_WORSE = any_of(r"worse")
_NO_BETTER = any_of(
    r"same|no (?:better|different|difference|change)|not (?:really|much|at all|better|any)|didnt|hasnt|^no|^nope|^nah"
)
_BETTER = any_of(r"better|calmer|lighter|help(?:ed|ful|s)|worked|^yes|^yeah|good|great|a (?:bit|little)|relaxed")
_AVOIDS = any_of("not|no|never|dislikes?|hates?|doesnt|dont|didnt|worse|avoid")


def respond(heard: Heard) -> Utterance:
    theme, prompt = current_theme(heard), heard.prompt
    step = prompt.step if prompt and prompt.kind in ("explore", "offer") and prompt.theme == theme else 0
    reflection, just_talk = reflect(heard, theme), _JUST_TALK.search(heard.plain)

    def ask(lead: str, question: str, next_step: int) -> Utterance:
        return Utterance(f"{lead} {question}", Prompt(kind="explore", theme=theme, step=next_step))

    if just_talk:
        return Utterance(
            "Of course. No fixing, then: I'm listening.", Prompt(kind="explore", theme=theme, step=2, help="listening")
        )
    stuck = bool(STUCK.match(heard.plain))
    if stuck:
        reflection = heard.fresh(("That's all right; it isn't always clear.", "You don't need to have an answer."))
    elif step == 0 and theme != "panic":
        vague = len(heard.plain.split()) <= 6 and theme in (None, "emotional")
        if (
            heard.asked != "cause"
            and (vague or theme is None)
            and (feeling_in(heard) or heard.cues.stressed or heard.asked == "check_in")
        ):
            lead = reflection if feeling_in(heard) else "I'm sorry things feel heavy."
            return Utterance(f"{lead} {heard.fresh(_WHAT_IS_IT)}", Prompt(kind="cause"))
        if theme is None and heard.asked not in ("cause", "explore"):
            return ask(
                reflection,
                heard.fresh(
                    ("Would you like to tell me more?", "How do you feel about it?", "Go on: what happened then?")
                ),
                0,
            )
        theme = theme or "other"
        again = " It has come up before, too." if _is_recurring(heard, theme) else ""
        return ask(f"{reflection}{again}", heard.fresh((THEMES[theme].question, *_OPEN_QUESTIONS)), 1)
    its_time = stuck or theme == "panic" or (step % 3 == 1 and (theme != "grief" or step > 1))
    if its_time and (offer := _offer(heard, reflection, theme, step)):
        return offer
    return ask(reflection, heard.fresh(_OPEN_QUESTIONS), step + 1)


def answer_to_offer(heard: Heard) -> Utterance | Relief | None:
    """Also the answer to whether something helped."""
    prompt = heard.prompt
    if prompt and prompt.kind in ("outcome", "follow_up"):
        return _outcome(heard, prompt)
    if prompt is None or prompt.kind != "offer" or _JUST_TALK.search(heard.plain) or len(heard.plain.split()) > 8:
        return None
    if _UNWILLING.match(heard.plain) or heard.consent == "no":
        if prompt.article:
            return Utterance(
                "All right. I'm here if you want to come back to it.", Prompt(kind="chat", theme=prompt.theme)
            )
        text = f"That's fine, we can just talk. {heard.fresh(_OPEN_QUESTIONS)}"
        return Utterance(text, Prompt(kind="explore", theme=prompt.theme, step=prompt.step + 1))
    if heard.consent != "yes" and not _WILLING.match(heard.plain):
        return None
    if prompt.help == "break":
        return Relief(ReliefRequest(kind="break"))
    if prompt.help in EXERCISES:
        return exercises.start(prompt.help, prompt.theme)
    return advice.give(heard, prompt.theme)


def _offer(heard: Heard, lead: str, theme: str | None, step: int) -> Utterance | None:
    """The first that fits and has not been offered lately. What has helped this person comes first."""
    lately = {prompt.help for prompt in heard.earlier}
    verdicts = {name: _verdict(heard, name) for name in THEMES[theme or "other"].helps}
    open_ones = [name for name, helped in verdicts.items() if helped is not False and name not in lately]
    if "listening" in lately or not open_ones:
        return None
    name = max(open_ones, key=lambda name: bool(verdicts[name]))
    before = f" Last time, {EXERCISES[name].name} helped." if verdicts[name] else ""
    prompt = Prompt(kind="offer", help=name, theme=theme, step=step + 1)
    return Utterance(f"{lead}{before} {_OFFERS[name]}", prompt)


def _outcome(heard: Heard, prompt: Prompt) -> Utterance | None:
    worse, no_better = _WORSE.search(heard.plain), _NO_BETTER.search(heard.plain)
    if not (worse or no_better or _BETTER.search(heard.plain)):
        return None
    learned = None
    if prompt.help in EXERCISES and (worse or not no_better):
        verdict = "made things worse" if worse else "has helped"
        learned = Fact("preference", f"help:{prompt.help}", f"{EXERCISES[prompt.help].name.capitalize()} {verdict}")
    if not (worse or no_better):
        more = "Even a small shift counts." if prompt.kind == "outcome" else "Thank you for letting me know."
        return Utterance(f"I'm glad. {more} I'm here whenever you want to talk.", Prompt(kind="chat"), learned=learned)
    lead = "Thank you for being honest. Not everything works for everyone."
    if worse:
        lead = (
            "I'm sorry, and thank you for saying so. If it stays like this, please tell a clinician or someone "
            "you trust."
        )
    following = Prompt(kind="explore", theme=prompt.theme, step=2)
    offer = None if worse else _offer(heard, lead, prompt.theme, 1)
    return offer or Utterance(f"{lead} {heard.fresh(_OPEN_QUESTIONS)}", following, learned=learned)


def _verdict(heard: Heard, name: str) -> bool | None:
    """Read from the profile's own words, so that the person's edits take effect."""
    for memory in heard.view.memories() if name in EXERCISES else ():
        if EXERCISES[name].named_by.search(plain := normalise(memory.text)):
            return not _AVOIDS.search(plain)
    return None


def _is_recurring(heard: Heard, theme: str) -> bool:
    new_today = all(prompt.theme != theme for prompt in heard.earlier)
    return new_today and any(m.key == f"stressor:{theme}" and m.mentions > 1 for m in heard.view.memories())
