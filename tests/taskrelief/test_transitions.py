import ast
import re
from pathlib import Path
from typing import get_args
from uuid import uuid4

import pytest

import smartstress
from smartstress.taskrelief.proposals import transitions
from smartstress.taskrelief.proposals.transitions import TRANSITIONS, IllegalMoveError, move
from smartstress.taskrelief.tables import Proposal, ProposalStatus

# What else has a status, by the name that the code gives it.
OTHERS = {"alert", "connection"}


def row(shape, status):
    action = {"kind": "several" if shape == "whole" else "add_break"}
    return Proposal(status=status, action=action, parent_id=uuid4() if shape == "part" else None)


def sets_a_status(node):
    match node:
        case ast.Attribute(attr="status", ctx=ast.Store()):
            return ast.unparse(node.value) not in OTHERS
        case ast.Call(func=ast.Name(id="setattr"), args=[_, ast.Constant(value="status"), _]):
            return True
        case ast.Call() if re.match(r"Proposal$|(update|insert)\(Proposal\).*\.values$", ast.unparse(node.func)):
            return any(keyword.arg in ("status", None) for keyword in node.keywords) or bool(node.args)
        case ast.Constant(value=str(text)):
            return bool(re.search(r"(UPDATE|INSERT INTO) proposals", text))
    return False


def test_nothing_else_sets_a_proposals_status():
    sources = {path: path.read_text() for path in Path(smartstress.__file__).parent.rglob("*.py")}
    about_proposals = {path: ast.parse(text) for path, text in sources.items() if "proposal" in text.lower()}
    found = [path for path, tree in about_proposals.items() for node in ast.walk(tree) if sets_a_status(node)]
    assert found == [Path(transitions.__file__)]


@pytest.mark.parametrize(
    "code",
    [
        "parts[0].status = 'done'",
        "setattr(part, 'status', 'done')",
        "Proposal(status='done')",
        "update(Proposal).where(due).values(status='done')",
        "tx.sql('UPDATE proposals SET status = 1')",
    ],
)
def test_each_way_of_setting_one_would_be_noticed(code):
    assert any(map(sets_a_status, ast.walk(ast.parse(code))))


def test_every_status_can_be_reached():
    assert {status for transition in TRANSITIONS for status in transition.after} == set(get_args(ProposalStatus))


@pytest.mark.parametrize(
    ("shape", "before", "after"),
    [
        ("single", None, "approved"),
        ("single", "pending", "executing"),
        ("single", "approved", "done"),
        ("single", "rejected", "approved"),
        ("single", "failed", "executing"),
        ("single", "done", "rejected"),
        ("single", "undone", "done"),
        ("whole", None, "queued"),
        ("part", "queued", "approved"),
        ("part", "queued", "done"),
    ],
)
def test_an_illegal_move_raises_and_changes_nothing(shape, before, after):
    proposal = row(shape, before)
    with pytest.raises(IllegalMoveError):
        move(proposal, after)
    assert proposal.status == before


def test_a_write_that_landed_can_always_be_recorded():
    ended = "rejected", "expired", "superseded", "stale", "failed"
    for proposal in (*(row(shape, each) for shape in ("single", "part") for each in ended), row("whole", "undone")):
        move(proposal, "done")
        assert proposal.status == "done"
