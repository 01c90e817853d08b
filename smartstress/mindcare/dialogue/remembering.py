"""Lets the person see, add to and delete what is remembered, in the conversation itself."""

from smartstress.mindcare.dialogue.acts import Act, Forget
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import sentence
from smartstress.mindcare.memory import notes
from smartstress.mindcare.text import stems
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.utterances import OpenQuestion, Utterance

_MOST_SHOWN = 10
_LONGEST_NOTE = 200


def remember(message: IncomingMessage, request: Request) -> list[Act]:
    """From where the note begins to the request's end, so that a "not" cannot be lost from it."""
    marked = next(iter(request.all("note")), None)
    if marked is None or marked not in request.text:
        return [message.say("what_to_note")]
    note = notes.note_of(request.text[request.text.index(marked) :][:_LONGEST_NOTE])
    return [note, message.say("noted", note=note.text)]


def call_me(message: IncomingMessage, request: Request) -> list[Act]:
    if (name := request.last("person", "note")) is None:
        return [message.say("what_name")]
    name = name[:1].upper() + name[1:40]
    return [notes.called(name), message.say("will_call_you", name=name)]


def helps_me(message: IncomingMessage, request: Request) -> list[Act]:
    what = request.last("note")
    if what is None or request.confidence < SURE_ENOUGH_TO_RECORD:
        return listening.listen(message, request)
    return [notes.helps(what[:_LONGEST_NOTE]), message.say("good_to_know", "explore")]


def forget(message: IncomingMessage, request: Request) -> list[Act]:
    about = set(stems(" ".join(request.all("note", "topic", "person", "relation"))))
    memories = message.view.memories()
    shared = [len(about & set(stems(f"{memory.text} {'name' * (memory.key == 'name')}"))) for memory in memories]
    found = [memory for memory, count in zip(memories, shared, strict=True) if count and count == max(shared)]
    if not found:
        return [message.say("no_such_note")]
    quoted = "; ".join(f"“{memory.text}”" for memory in found[:_MOST_SHOWN])
    if len(found) > 1:
        return [message.say("which_note", notes=quoted)]
    return [Forget([found[0].id]), message.say("forgotten", notes=quoted)]


def forget_all(message: IncomingMessage, request: Request) -> list[Act]:
    """It cannot be undone, so anything short of certainty is confirmed first."""
    if request.confidence < SURE_ENOUGH_TO_RECORD:
        return [Utterance(sentence("forget_all_first"), OpenQuestion(kind="confirm", draft=[request]))]
    return [Forget(None), message.say("all_forgotten")]


def show_memory(message: IncomingMessage, request: Request) -> list[Act]:
    known = "; ".join(memory.text.rstrip(".") for memory in message.view.memories()[:_MOST_SHOWN])
    return [message.say("my_notes", notes=known) if known else message.say("no_notes")]
