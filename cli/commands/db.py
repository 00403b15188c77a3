"""`evigraph db`: the Neo4j server that Evigraph runs for you."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kb.server.control import DatabaseStatus

app = typer.Typer()
db = typer.Typer(help="Start, stop, inspect, back up or restore Neo4j.", no_args_is_help=True)
app.add_typer(db, name="db")


@db.command()
def start() -> None:
    """Start the database. Any command that needs it does so too."""
    from kb.server.control import start_database

    print(_describe(start_database()))


@db.command()
def stop() -> None:
    """Stop the database and free its memory. The graph is kept."""
    from kb.server.control import stop_database

    print("Neo4j has stopped." if stop_database() else "Neo4j was not running.")


@db.command()
def status() -> None:
    """Show whether the database runs, and how to log in to it."""
    from kb.server.control import database_status

    print(_describe(database_status()))


@db.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, such as graph.dump.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Write the whole graph to one file."""
    from kb.server.backup import backup_database

    backup_database(file, overwrite=overwrite)
    print(f"Saved the graph to {file}.")


@db.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `db backup` wrote.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the graph that is there.")
    ] = False,
) -> None:
    """Bring the graph back from a backup."""
    from kb.server.backup import restore_database

    restore_database(file, overwrite=overwrite)
    print(f"Restored the graph from {file}.")


def _describe(status: DatabaseStatus) -> str:
    access = status.access
    if access is None:
        return f"Neo4j is stopped. `evigraph db start` starts it in {status.folder}."
    if not access.managed:
        return f"Your own Neo4j (NEO4J_URI) answers at {access.uri} to user {access.username}."
    return (
        "Neo4j is running.\n"
        f"  Folder         {status.folder}\n"
        f"  Address        {access.uri}\n"
        f"  Neo4j Browser  {access.browser_url}\n"
        f"  Username       {access.username}\n"
        f"  Password       in the file {status.password_file}"
    )
