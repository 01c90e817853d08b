"""The graph. Node names are stored in checkpoints: renaming one loses paused sessions."""

from typing import Literal, TypeAlias

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from smartstress.graph import nodes
from smartstress.graph.state import SmartStressState, Turn

GATE = "wait_for_human_input"
Graph: TypeAlias = CompiledStateGraph[SmartStressState, Turn, SmartStressState, SmartStressState]


def after_mind_care(state: SmartStressState) -> str:
    if state.get("relief_request"):
        return "task_relief_propose"
    if state.get("event"):
        return "physio_sense"  # more samples are waiting, and the turn has budget left
    return GATE if state.get("suggested_action") else END


def after_gate(state: SmartStressState) -> Literal["execute_tool", "mind_care"]:
    return "execute_tool" if state.get("human_confirmation_response") == "yes" else "mind_care"


def build_graph() -> Graph:
    """Without a saver: each turn attaches one on its own connection."""
    graph = StateGraph(SmartStressState, context_schema=Turn)
    graph.add_node("physio_sense", nodes.physio_sense)
    graph.add_node("mind_care", nodes.mind_care)
    graph.add_node("task_relief_propose", nodes.task_relief_propose)
    graph.add_node(GATE, nodes.wait_for_human_input)
    graph.add_node("execute_tool", nodes.execute_tool)

    graph.add_edge(START, "physio_sense")
    graph.add_edge("physio_sense", "mind_care")
    graph.add_conditional_edges("mind_care", after_mind_care, ["task_relief_propose", "physio_sense", GATE, END])
    graph.add_edge("task_relief_propose", "mind_care")
    graph.add_conditional_edges(GATE, after_gate)
    graph.add_edge("execute_tool", "mind_care")
    return graph.compile(interrupt_before=[GATE])
