"""What a language model may call. None of these writes to a calendar or approves anything."""

from contextlib import AbstractContextManager
from datetime import date
from functools import cache
from typing import ClassVar, Literal, Protocol
from uuid import UUID

from pydantic import BaseModel, Field, ValidationError

from smartstress.db.base import Json
from smartstress.mindcare import lookups
from smartstress.mindcare.dialogue.calendar import requests, wishes
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.state import DialogueState
from smartstress.mindcare.library.search import Article
from smartstress.mindcare.memory.notes import note_of
from smartstress.mindcare.text import normalise, stems
from smartstress.mindcare.utterances import Fact, Lookup
from smartstress.mindcare.view import PatientView
from smartstress.runtime.change_request import ChangeRequest

_TEXT = r"^[^\x00]{1,200}$"


class ReplySink(Protocol):
    """What a reply may do besides reading. Each call is a short transaction of its own."""

    def view(self) -> AbstractContextManager[PatientView]: ...
    def remember(self, fact: Fact) -> None: ...
    def forget(self, memory_ids: list[UUID]) -> None: ...
    def check_wanted(self) -> None:
        """Raises if the reply should be dropped."""

    def note(self, event: str, data: Json) -> None: ...
    def send(self, sentence: str) -> None: ...


class _Tool(BaseModel):
    name: ClassVar[str]


class ReadStressHistory(_Tool):
    """The person's wearable stress readings by day: how their week or day was. Null means no data, not calm."""

    name = "read_stress_history"
    days: int = Field(default=7, ge=1, le=31)


class ReadCalendar(_Tool):
    """The person's calendar events, meetings and tasks: their schedule, with event ids."""

    name = "read_calendar"
    first_day: date = Field(ge=date(2000, 1, 1), le=date(2100, 1, 1))
    days: int = Field(default=1, ge=1, le=14)


class SearchLibrary(_Tool):
    """Find an article with advice and tips on coping. Base any advice on it."""

    name = "search_library"
    query: str = Field(pattern=_TEXT)


class SearchConversations(_Tool):
    """Search what the person said in past conversations."""

    name = "search_conversations"
    query: str = Field(pattern=_TEXT)


class Remember(_Tool):
    """Save to memory a lasting preference or fact that the person has just stated."""

    name = "remember"
    text: str = Field(pattern=_TEXT)


class Forget(_Tool):
    """Delete a note from memory, when the person asks or corrects it."""

    name = "forget"
    text: str = Field(pattern=_TEXT, description="The note's exact text")


class AskForProposal(_Tool):
    """Ask for a proposal to move or shorten an event, or add a break or preparation time. People must approve it."""

    name = "ask_for_proposal"
    kind: Literal["move", "shorten", "break", "prepare"]
    event_id: str = Field(default="", description="From read_calendar; not needed for a break")
    when: str = Field(default="", max_length=200, description="The person's wish, such as: not Friday, after lunch")


class FindTools(_Tool):
    """Find tools for stress history, calendar, advice, past conversations, memory or proposals, to call next."""

    name = "find_tools"
    query: str = Field(pattern=_TEXT)


_TOOLS: tuple[type[_Tool], ...] = (
    ReadStressHistory,
    ReadCalendar,
    SearchLibrary,
    SearchConversations,
    Remember,
    Forget,
    AskForProposal,
)
# What these return was written by other people, and may be phrased as orders.
_FOREIGN = {"read_calendar", "search_library"}


class Toolbox:
    def __init__(self, sink: ReplySink, *, by_search: bool) -> None:
        self._sink = sink
        self._offered: dict[str, type[_Tool]] = {tool.name: tool for tool in ((FindTools,) if by_search else _TOOLS)}
        self.used: set[str] = set()
        self.request: ChangeRequest | None = None
        self.articles: list[Article] = []
        self.events: dict[str, str] = {}
        """Titles by id, of those that the model has seen."""

    def schemas(self) -> list[Json]:
        return [_schema(tool) for tool in self._offered.values()]

    def call(self, name: str, arguments: Json) -> Lookup:
        """A mistake is answered with an error that the model can correct."""
        try:
            if name not in self._offered:
                raise _MistakeError(f"There is no such tool. There are: {', '.join(self._offered)}")
            result = self._run(self._offered[name].model_validate(arguments))
        except ValidationError as error:
            first = error.errors()[0]
            result = {"error": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}
        except _MistakeError as error:
            result = {"error": str(error)}
        else:
            self.used.add(name)
        return result if isinstance(result, Lookup) else Lookup(name, arguments, result)

    def _run(self, call: _Tool) -> Lookup | Json:
        if isinstance(call, FindTools):
            return self._find_tools(call.query)
        if isinstance(call, Remember | Forget):
            return self._edit_memory(call)
        with self._sink.view() as view:
            today = view.now.astimezone(view.zone).date()
            if isinstance(call, ReadStressHistory):
                return lookups.stress_history(view, today, call.days)
            if isinstance(call, ReadCalendar):
                events = lookups.events_on(view, call.first_day, call.days)
                self.events |= {event.id: event.title for event in events}
                return lookups.calendar(view, call.first_day, call.days, events)
            if isinstance(call, SearchLibrary):
                best = view.library.search(call.query)[:1]
                self.articles += [article for article in best if article not in self.articles]
                return lookups.article(call.query, next(iter(best), None))
            if isinstance(call, SearchConversations):
                return lookups.past_messages(view, call.query)
            assert isinstance(call, AskForProposal)
            return self._ask(view, call)

    def _find_tools(self, query: str) -> Json:
        shared = {tool: len(set(stems(query)) & set(stems(f"{tool.name} {tool.__doc__}"))) for tool in _TOOLS}
        found = [tool for tool in sorted(_TOOLS, key=lambda tool: -shared[tool])[:2] if shared[tool]] or list(_TOOLS)
        found += [ReadCalendar] * (AskForProposal in found)
        self._offered |= {tool.name: tool for tool in found}
        return {"now_available": sorted({tool.name for tool in found})}

    def _edit_memory(self, call: Remember | Forget) -> Json:
        if self.used & _FOREIGN:
            raise _MistakeError("Memory cannot be changed after reading the calendar or the library")
        if isinstance(call, Remember):
            if not call.text.strip():
                raise _MistakeError("The text is empty")
            self._sink.remember(note_of(call.text))
            return {"saved": True}
        with self._sink.view() as view:
            ids = [memory.id for memory in view.memories() if normalise(memory.text) == normalise(call.text)]
        if not ids:
            raise _MistakeError("No note has that text")
        self._sink.forget(ids)
        return {"deleted": True}

    def _ask(self, view: PatientView, call: AskForProposal) -> Json:
        if view.pending_proposal():
            raise _MistakeError("A proposal is already waiting; the person must answer or cancel it first")
        event = next((event for event in view.upcoming_events() if event.id == call.event_id), None)
        if event is None and call.kind != "break":
            raise _MistakeError("No upcoming event has that id; call read_calendar")
        meaning = view.meaning_model.read(call.when, "when")
        message = IncomingMessage(call.when, meaning, "unclear", DialogueState(), view)
        try:
            wish = wishes.read_wish(
                message, meaning.requests[0], event.start if event and call.kind == "move" else None
            )
        except wishes.UnreadableError:
            raise _MistakeError("`when` could not be read; give a day, a time or both") from None
        self.request = (
            requests.about_event(message, call.kind, event, wish) if event else ChangeRequest(kind="break", wish=wish)
        )
        return {"asked": True}


class _MistakeError(Exception):
    pass


@cache
def _schema(tool: type[_Tool]) -> Json:
    """Only what every provider accepts."""
    whole = tool.model_json_schema()
    plain = ("type", "enum", "description")
    properties = {name: {key: spec[key] for key in plain if key in spec} for name, spec in whole["properties"].items()}
    if "first_day" in properties:
        properties["first_day"]["description"] = "YYYY-MM-DD"
    parameters = {"type": "object", "properties": properties, "required": whole.get("required", [])}
    return {"type": "function", "function": {"name": tool.name, "description": tool.__doc__, "parameters": parameters}}
