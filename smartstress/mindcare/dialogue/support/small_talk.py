from smartstress.mindcare.dialogue.acts import Act, OfferClinician
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.wording import sentence
from smartstress.mindcare.memory.notes import name_in
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.utterances import Utterance


def greet(message: IncomingMessage, request: Request) -> list[Act]:
    return [message.say("hello", name=name_in(message.view.memories()))]


def say_again(message: IncomingMessage, request: Request) -> list[Act]:
    if not message.state.last_words or message.question.repeated:
        return [message.say("what_i_can_do")]
    again = message.question.model_copy(update={"repeated": True})
    return [Utterance(sentence("say_again", last=message.state.last_words), again)]


def reach_a_person(message: IncomingMessage, request: Request) -> list[Act]:
    return (
        [message.say("only_an_ai"), OfferClinician()] if message.view.has_clinician() else [message.say("no_clinician")]
    )
