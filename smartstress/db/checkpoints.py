from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

# Strict: a checkpoint may name no class to be built when it is loaded.
_SERIALISER = JsonPlusSerializer(allowed_msgpack_modules=None)
_PRUNE = """
    WITH latest AS (
        SELECT checkpoint_id AS id, checkpoint -> 'channel_versions' AS versions FROM checkpoints
        WHERE thread_id = %(thread)s AND checkpoint_ns = '' ORDER BY checkpoint_id DESC LIMIT 1
    ), earlier AS (
        DELETE FROM checkpoints WHERE thread_id = %(thread)s AND checkpoint_id < (SELECT id FROM latest)
    ), their_writes AS (
        DELETE FROM checkpoint_writes WHERE thread_id = %(thread)s AND checkpoint_id < (SELECT id FROM latest)
    )
    DELETE FROM checkpoint_blobs
    WHERE thread_id = %(thread)s AND version IS DISTINCT FROM (SELECT versions FROM latest) ->> channel
"""


def saver_on(connection: psycopg.Connection[Any]) -> PostgresSaver:
    """A checkpoint saver whose writes commit or roll back with that connection's transaction."""
    return PostgresSaver(connection, serde=_SERIALISER)


def keep_only_latest(connection: psycopg.Connection[Any], thread_id: str) -> None:
    """With any pause. The saver's own `prune` cannot join a transaction, and takes ten times as long.

    This holds for a graph with no subgraph and no delta channel, while nothing else writes to the thread.
    """
    connection.execute(_PRUNE, {"thread": thread_id})
