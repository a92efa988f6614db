"""Counting the SQL statements that a piece of work runs, in any thread."""

from contextlib import contextmanager


def connections_of(tutor):
    return {link.db for link in tutor.store._links if link.db}


@contextmanager
def statements_of(tutor):
    made, connections = [], connections_of(tutor)
    for connection in connections:
        connection.set_trace_callback(made.append)
    try:
        yield made
    finally:
        assert connections_of(tutor) <= connections, "a new thread went uncounted"
        for connection in connections:
            connection.set_trace_callback(None)
