"""Counting the SQL statements that a piece of work runs, in any thread."""

from contextlib import contextmanager


@contextmanager
def statements_of(tutor):
    made, connections = [], list(tutor.store._leases.values())
    for connection in connections:
        connection.set_trace_callback(made.append)
    try:
        yield made
    finally:
        assert set(tutor.store._leases.values()) <= set(connections), "a new thread went uncounted"
        for connection in connections:
            connection.set_trace_callback(None)
