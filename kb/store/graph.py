"""The connection to Neo4j."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from cypher import read_query
from kb.errors import DatabaseError
from kb.server.access import Access
from kb.server.process import shut_down

Row = dict[str, Any]
Run = Callable[..., list[Row]]  # runs a file of cypher/ by name, with keyword parameters

RETRY_SECONDS = 5
LOG_NOT_WRITTEN = "Neo.DatabaseError.Transaction.TransactionLogError"


class Batch(dict[str, Any]):
    """Bulk values. Neo4j plans a query anew for each size of list, unless it comes in a map."""

    def __repr__(self) -> str:
        return "Batch(...)"  # the driver formats all parameters, even with its log off


class Graph:
    """Runs the files of cypher/, named without their extension."""

    def __init__(self, access: Access) -> None:
        self.access = access
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                access.uri,
                auth=(access.username, access.password),
                telemetry_disabled=True,
                notifications_min_severity="OFF",
                max_transaction_retry_time=RETRY_SECONDS,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._driver.close()

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        with self.session() as session:
            return session.execute_read(lambda tx: _runner(tx)(name, **parameters))

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        return self.transact(lambda run: run(name, **parameters))

    def transact[T](self, work: Callable[[Run], T]) -> T:
        """Do all of `work` or none of it. After a passing fault it is called again."""
        with self.session(write=True) as session:
            return session.execute_write(lambda tx: work(_runner(tx)))

    def revision(self) -> frozenset[str]:
        """Neo4j's bookmarks of the last transaction. Every write changes them."""
        with self.session() as session:
            session.run(read_query("store/format")).consume()
            return session.last_bookmarks().raw_values

    def stream(self, name: str, /, **parameters: Any) -> Iterator[Row]:
        """Rows as they arrive, for results of any size."""
        with self.session() as session:
            yield from map(dict, session.run(read_query(name), parameters))

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[neo4j.Session]:
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with self._explained(), self._driver.session(default_access_mode=mode) as session:
            yield session

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except AuthError as error:
            advice = (
                f"Delete {self.access.folder / 'password'} to get a new one. The graph is kept."
                if self.access.folder
                else "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            )
            raise DatabaseError(
                f"Neo4j at {self.access.uri} refused the login. {advice}"
            ) from error
        except Neo4jError as error:
            if error.code == LOG_NOT_WRITTEN and (folder := self.access.folder):
                # It refuses all requests now, and an orderly stop would garble the log's end.
                shut_down(folder, at_once=True)
                raise DatabaseError(
                    f"Neo4j cannot write to {folder} and has been stopped. The disk may be full: "
                    "free some space. The next command recovers the graph."
                ) from error
            raise DatabaseError(f"Neo4j refused the request: {error.message}") from error
        except DriverError as error:
            cause = str(error).partition("\n")[0]
            raise DatabaseError(f"Cannot reach Neo4j at {self.access.uri}: {cause}") from error


def _runner(transaction: neo4j.ManagedTransaction) -> Run:
    def run(name: str, /, **parameters: Any) -> list[Row]:
        return [dict(record) for record in transaction.run(read_query(name), parameters)]

    return run
