"""The supportive talk itself: say what was heard, ask one thing, and offer something only after listening."""

from smartstress.mindcare.dialogue.acts import Act, NoteStressor
from smartstress.mindcare.dialogue.flows import Theme, exercises, themes
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.support import theme_tracking
from smartstress.mindcare.dialogue.support.theme_tracking import GRAVE, LONGEST_NAME, VAGUE
from smartstress.mindcare.dialogue.wording import joined, sentence, wordings
from smartstress.mindcare.memory.notes import dislike_of, verdict_on
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.utterances import OpenQuestion, Utterance

# Anger about these is met as anger. About the others, the trouble itself comes first.
_ANGERING = (*VAGUE, "colleague", "partner", "family", "social", "work")
_TURNS_BETWEEN_OFFERS = 3
_TOLD_IN_WORDS = 8


def listen(message: IncomingMessage, request: Request) -> list[Act]:
    state = message.state
    feeling = message.feeling
    direction = message.mood("direction")
    is_glad = feeling == "glad" and (not state.story or message.mood("feeling", SURE_ENOUGH_TO_RECORD))
    if state.theme == "grief" and is_glad:
        return [message.say("fond_memory", "explore")]
    if direction == "better" and not message.is_troubled:
        return [message.say("feeling_better")]
    if is_glad:
        state.glad = not state.story
        return [message.say("good_news") if state.glad else message.say("some_comfort", "explore")]
    if state.glad and feeling in (None, "anxious", "fine") and theme_tracking.named_theme(message) not in GRAVE:
        state.glad = not message.is_troubled
        return [message.say("glad_and_nervous" if message.is_troubled else "good_news", "explore")]
    is_new = theme_tracking.follow(message, request)
    state.turns += 1
    if state.theme is None and not (message.is_troubled or message.theme) and state.turns == 1:
        is_fine = feeling == "fine"
        return [message.say("glad_you_are_fine") if is_fine else message.say("tell_me_more", "explore")]
    lead = _opening(message, request) if is_new else _acknowledgement(message, request)
    if lead is None:
        return [_out_of_words(message)]
    is_sure = is_new and state.theme not in VAGUE and message.mood("theme", SURE_ENOUGH_TO_RECORD) == state.theme
    return [*([NoteStressor(state.theme)] if is_sure and state.theme else []), go_on(message, lead)]


def go_on(message: IncomingMessage, lead: str) -> Utterance:
    """After `lead`, an offer if its time has come, or else a question."""
    state = message.state
    theme = in_hand(message)
    if state.turns > theme.listens and (made := offer(message, lead)):
        return made
    has_told = len(" ".join(state.story).split()) >= _TOLD_IN_WORDS
    question = None if state.only_listening else message.unused([*theme.ask_untold * (not has_told), *theme.ask])
    if question is None and state.turns % 2 and not state.only_listening and state.theme != "grief":
        question = message.unused(wordings()["open_question"], person=state.person)
    if question is None and lead in wordings()["heard"]:  # which would be curt by itself
        question = message.unused(wordings()["go_on"])
    return Utterance(
        joined(lead, question), OpenQuestion(kind="explore" if state.theme or has_told else "cause", theme=state.theme)
    )


def offer(message: IncomingMessage, lead: str) -> Utterance | None:
    """The first that fits and has been neither offered nor refused. What has helped this person comes first."""
    state = message.state
    theme = in_hand(message)
    memories = message.view.memories()
    verdicts = {
        name: verdict_on(exercises()[name].called, memories) if name in exercises() else None for name in theme.helps
    }
    spent = {*state.offered, *state.refused}
    left = [name for name, helped in verdicts.items() if helped is not False and name not in spent]
    if state.only_listening or len(state.refused) > 1 or not left:
        return None
    name = max(left, key=lambda name: bool(verdicts[name]))
    state.offered.append(name)
    state.turns = theme.listens + 1 - _TURNS_BETWEEN_OFFERS
    before = sentence("helped_before", name=exercises()[name].name) if verdicts[name] else None
    question = exercises()[name].offer if name in exercises() else sentence(f"offer_{name}")
    return Utterance(joined(lead, before, question), OpenQuestion(kind="offer", help=name, theme=state.theme))


def in_hand(message: IncomingMessage) -> Theme:
    state = message.state
    if state.theme == "panic" and not state.panicking:
        return themes()["after_panic"]
    return themes()["anger" if state.angry and state.theme in _ANGERING else state.theme or "other"]


def take_up_theme(message: IncomingMessage, request: Request) -> str | None:
    """For a request that also tells of a trouble: what to say about that first, if it is news."""
    return _opening(message, request) if theme_tracking.follow(message, request) and message.state.theme else None


def condolence(message: IncomingMessage) -> str | None:
    """A death or an illness is never passed over, whatever is being asked."""
    is_grave = theme_tracking.named_theme(message) in ("grief", "illness")
    return take_up_theme(message, message.meaning.requests[0]) if is_grave else None


def at_a_loss(message: IncomingMessage, request: Request) -> list[Act]:
    lead = message.words("at_a_loss")
    made = offer(message, lead) if message.state.theme not in (None, "grief") else None
    return [made or Utterance(joined(lead, message.unused(wordings()["go_on"])), OpenQuestion(kind="explore"))]


def own_plan(message: IncomingMessage, request: Request) -> list[Act]:
    if request.confidence < SURE_ENOUGH_TO_RECORD or (message.is_troubled and message.feeling != "angry"):
        return listen(message, request)  # to call it a step would pass over how they feel
    is_angry = message.mood("feeling", SURE_ENOUGH_TO_RECORD) == "angry"
    is_heated = is_angry or (message.state.angry and message.feeling not in ("fine", "glad"))
    if is_heated and (text := message.unused(wordings()["own_plan_in_anger"])):
        return [Utterance(text, OpenQuestion(kind="explore"))]
    return [message.say("own_plan", "explore")]


def reassure(message: IncomingMessage, request: Request) -> list[Act]:
    theme_tracking.follow(message, request)
    text = message.unused([in_hand(message).reassure]) or message.words("reassured_already")
    return [Utterance(text, OpenQuestion(kind="explore", theme=message.state.theme))]


def just_listen(message: IncomingMessage, request: Request) -> list[Act]:
    theme_tracking.follow(message, request)
    message.state.only_listening = True
    return [message.say("just_listening", "explore")]


def drop_approach(message: IncomingMessage, request: Request) -> list[Act]:
    """Whatever was last offered or tried is not brought up again in this talk."""
    state = message.state
    theme_tracking.follow(message, request)
    named = [name for name, exercise in exercises().items() if exercise.called in message.text.casefold()]
    state.refused = list(
        dict.fromkeys([*state.refused, *named, *filter(None, [message.question.help]), *state.offered[-1:]])
    )
    options = wordings()["approach_dropped"]
    text = message.unused(options, instead=in_hand(message).instead) or options[-1]
    state.only_listening = state.only_listening or text == options[-1]
    is_lasting = request.confidence >= SURE_ENOUGH_TO_RECORD and not message.theme  # and not "what I need is money"
    disliked = [dislike_of(name, exercises()[name].called) for name in named if is_lasting]
    return [*disliked, Utterance(text, OpenQuestion(kind="explore", theme=state.theme))]


def apologise(message: IncomingMessage, request: Request) -> list[Act]:
    """If they say what the trouble really is, that is taken up. Otherwise they choose how to go on."""
    state = message.state
    meant = theme_tracking.put_right(message) if message.theme else None
    if meant and meant != state.theme:
        theme_tracking.take_up(message, request, meant)
        return [go_on(message, joined(sentence("got_it_wrong"), message.unused(in_hand(message).hear)))]
    if not meant and message.theme and message.theme == state.theme:  # it is named only to be denied
        state.themes = [theme for theme in state.themes if theme != state.theme]
        state.theme = next(reversed(state.themes), None)
        state.story = []
    state.turns = 0
    if message.feeling in ("anxious", "sad", "lonely", "ashamed") or meant:
        return [
            Utterance(
                joined(sentence("got_it_wrong"), _felt(message), message.unused(wordings()["go_on"])),
                OpenQuestion(kind="explore"),
            )
        ]
    first, again = wordings()["apology"]
    if text := message.unused([first]):
        return [Utterance(text, OpenQuestion(kind="which_help"))]
    message.state.only_listening = True
    return [Utterance(again, OpenQuestion(kind="explore"))]


def _opening(message: IncomingMessage, request: Request) -> str | None:
    state = message.state
    theme = in_hand(message)
    if state.theme in VAGUE and state.theme != "hassle" and not state.angry and (felt := _felt(message)):
        return felt
    topic = request.last("topic")
    topic = topic if topic and len(topic.split()) <= LONGEST_NAME else None
    topic = topic.lower() if topic and topic.istitle() and message.text.startswith(topic) else topic
    lead = message.unused(theme.hear, person=theme_tracking.person(request), topic=topic) or _acknowledgement(
        message, request
    )
    is_recurring = any(m.key == f"stressor:{state.theme}" and m.mentions > 1 for m in message.view.memories())
    return joined(lead, sentence("come_up_before") if is_recurring and state.theme not in GRAVE else None)


def _acknowledgement(message: IncomingMessage, request: Request) -> str | None:
    """By what this message itself shows. One that shows nothing gets no sympathy that it did not call for."""
    if request.intent in ("yes", "no"):
        return message.words("heard_briefly")
    is_grieving = message.state.theme == "grief"
    worse = message.unused(wordings()["feeling_worse"]) if message.mood("direction") == "worse" else None
    of_theme = in_hand(message).again if message.theme and message.theme == message.state.theme else []
    feels_first = message.feeling in ("ashamed", "angry", "lonely", "numb", "hurt") and message.mood("feeling")
    said = worse or (_felt(message) if feels_first else None) or message.unused(of_theme) or _felt(message)
    of_grief = message.unused(themes()["grief"].again) if is_grieving and not said else None
    return said or of_grief or message.unused(wordings()["heard"])


def _felt(message: IncomingMessage) -> str | None:
    return message.unused(wordings()[f"felt_{message.feeling}"]) if message.feeling and message.is_troubled else None


def _out_of_words(message: IncomingMessage) -> Utterance:
    if not message.state.only_listening and (text := message.unused(wordings()["repeating_myself"])):
        return Utterance(text, OpenQuestion(kind="which_help"))
    return message.say("go_on", "explore")
