"""Learns from each message, whoever answers it. A message that screening flagged never comes here."""

from smartstress.care.tables import Patient
from smartstress.mindcare import state
from smartstress.mindcare.guided.themes import THEMES, current_theme, named_theme
from smartstress.mindcare.memory import profile, summary
from smartstress.mindcare.memory.learning import stated_facts
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Fact
from smartstress.mindcare.responses import Intent
from smartstress.runtime.service import Transaction


def learn_from(tx: Transaction, patient: Patient, heard: Heard, intent: Intent) -> None:
    # "I prefer Friday" is about one proposal, and what is said inside an exercise is practice.
    if intent in ("memory", "support", "small_talk", "advice"):
        for fact in stated_facts(heard.text):
            profile.learn(tx, patient.id, fact)
    troubled = intent in ("support", "advice") or (intent == "calendar_change" and heard.cues.stressed)
    if troubled and (theme := named_theme(heard)) and theme == current_theme(heard) != "emotional":
        name = THEMES[theme].name.replace("yourself", "myself").replace("your ", "")
        profile.learn(tx, patient.id, Fact("stressor", f"stressor:{theme}", f"A source of stress: {name}"))
        kept = state.of_patient(tx, patient.id)
        kept.summary = summary.with_mention(kept.summary, heard.today, theme, heard.text)
