from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

# Strict: a checkpoint may name no class to be built when it is loaded.
_SERIALISER = JsonPlusSerializer(allowed_msgpack_modules=None)


def saver_on(connection: psycopg.Connection[Any]) -> PostgresSaver:
    """A checkpoint saver whose writes commit or roll back with that connection's transaction."""
    return PostgresSaver(connection, serde=_SERIALISER)
