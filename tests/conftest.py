"""Fixtures for every test. No test can reach the graph of the person who runs them."""

import os
import secrets
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from neo4j import GraphDatabase

from kb.recipes.sources import Sources
from kb.server.access import Access, find_database, managed_server
from kb.settings import Settings

REPOSITORY = Path(__file__).parents[1]
NEO4J_IMAGE = "neo4j:2026.10.2-community"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_home(tmp_path_factory):
    """A temporary EVIGRAPH_HOME, and none of the user's own database settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("EVIGRAPH_HOME", str(tmp_path_factory.mktemp("home")))
        server = managed_server()
        yield
        server.stop()


def docker_answers():
    import docker

    try:
        with closing(docker.from_env(timeout=5)) as client:
            return client.info()["OSType"] == "linux"
    except docker.errors.DockerException, OSError:
        return False


@pytest.fixture(scope="session")
def access(_private_home):
    """A real Neo4j: a container where a Docker engine answers, else the managed server."""
    if not docker_answers():
        yield find_database()
        return
    from testcontainers.neo4j import Neo4jContainer

    password = secrets.token_hex(16)
    container = Neo4jContainer(NEO4J_IMAGE, password=password)
    for setting in ("dbms_usage__report", "dbms_fleet__manager", "server_fleet__discovery"):
        container.with_env(f"NEO4J_{setting}_enabled", "false")
    with container:
        uri = container.get_connection_url()
        yield Access(uri, "neo4j", password, managed=False, browser_url=None)


@pytest.fixture
def empty_database(access, monkeypatch):
    """The test server without any node (indexes stay), as the one that commands and API use."""
    if access.managed:
        access = find_database()  # an earlier test may have stopped or killed it
    else:
        monkeypatch.setenv("NEO4J_URI", access.uri)
        monkeypatch.setenv("NEO4J_USERNAME", access.username)
        monkeypatch.setenv("NEO4J_PASSWORD", access.password)
    login = (access.username, access.password)
    with (
        GraphDatabase.driver(access.uri, auth=login, telemetry_disabled=True) as driver,
        driver.session() as session,
    ):
        session.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS").consume()
    return access


@pytest.fixture(scope="session")
def shared():
    """The folder of public data beside the repository."""
    folder = REPOSITORY.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs ../shared")
    return folder


@pytest.fixture(scope="session")
def corpus(shared, tmp_path_factory):
    """`corpus("ge11")` is that corpus's folder, unpacked once for all tests."""
    return Sources(shared / "data", tmp_path_factory.mktemp("corpora")).corpus


@pytest.fixture(scope="session")
def run():
    """`run("db", "status")` is the finished `evigraph` process. `env` adds variables."""

    def run(*arguments, env=None, **options):
        return subprocess.run(
            [sys.executable, "-c", "from cli.main import main; main()", *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": str(REPOSITORY), "PYTHONUTF8": "1"} | (env or {}),
            capture_output=True,
            encoding="utf-8",
            **{"timeout": 300} | options,
        )

    return run


_REMEMBERED = {name: cache(getattr(Settings, name)) for name in ("fingerprint", "rulebook")}


@pytest.fixture
def models_read_once(monkeypatch):
    """Spares tests that load many times from reading the shipped models each time."""
    for name, method in _REMEMBERED.items():
        monkeypatch.setattr(Settings, name, method)
