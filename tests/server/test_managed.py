"""The life of a real managed server. A start takes seconds, so a test checks much with each."""

import json
import os
import signal
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from ipaddress import ip_address

import httpx
import psutil
import pytest

from kb.errors import DatabaseError
from kb.server import process
from kb.server.access import Access, find_database
from kb.server.managed import Server
from kb.store.graph import Graph
from kb.store.ledger import sole_writer

posix_only = pytest.mark.skipif(os.name != "posix", reason="POSIX permissions and signals")


def test_two_commands_at_once_get_one_server(server, run):
    server.start()
    assert run("db", "stop").stdout == "Neo4j has stopped.\n"
    assert server.running() is None
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: run("db", "start"), range(2))
    assert (first.returncode, second.returncode) == (0, 0)
    assert first.stdout == second.stdout
    assert "Starting Neo4j" in first.stderr + second.stderr
    assert [pid for pid in psutil.pids() if process.serves(pid, server.folder)] == [
        server.running().pid
    ]


def test_status_says_how_to_log_in_but_not_the_password(server, run):
    access = find_database()
    status = run("db", "status").stdout
    assert all(part in status for part in (access.browser_url, str(server.password_file)))
    started = psutil.Process(server.running().pid)
    assert access.password not in f"{status} {access} {started.cmdline()} {started.environ()}"


def test_it_listens_on_loopback_only(server):
    launch = server.start()
    sockets = psutil.Process(launch.pid).net_connections()
    hosts = {each.laddr.port: each.laddr.ip for each in sockets if each.status == "LISTEN"}
    assert set(hosts) == {launch.bolt_port, launch.http_port}
    assert all(ip_address(host.removeprefix("::ffff:")).is_loopback for host in hosts.values())
    assert psutil.Process(launch.pid).net_connections("udp") == []


@posix_only
def test_only_the_user_can_read_the_password_and_the_graph(server):
    server.start()
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (server.password_file, server.folder)]
    assert modes == [0o600, 0o700]


def test_telemetry_is_off(cypher):
    names = [
        "client.allow_telemetry",
        "dbms.fleet_manager.enabled",
        "dbms.usage_report.enabled",
        "server.bolt.telemetry.enabled",
        "server.fleet_discovery.enabled",
    ]
    assert cypher("SHOW SETTINGS $names YIELD value", names=names) == ["false"] * len(names)


def test_neo4j_browser_may_reach_only_this_server(server):
    access = find_database()
    page = httpx.get(access.browser_url, trust_env=False)
    sources = set(page.headers["Content-Security-Policy"].replace(";", "").split())
    assert "<title>Neo4j Browser</title>" in page.text
    assert {"default-src", "'self'"} < sources
    assert {each for each in sources if "." in each or "*" in each} == {
        access.uri.replace("bolt", scheme) for scheme in ("ws", "http")
    }


def test_load_csv_reads_neither_files_nor_urls(server, cypher, tmp_path):
    (tmp_path / "private.csv").write_text("a,b\n")
    query = "LOAD CSV FROM $url AS row RETURN row"
    with pytest.raises(DatabaseError, match="allow_csv_import_from_file_urls"):
        cypher(query, url=(tmp_path / "private.csv").as_uri())
    with pytest.raises(DatabaseError, match="is blocked"):
        cypher(query, url=find_database().browser_url)


def test_a_killed_server_comes_back_with_its_graph_and_outlives_ctrl_c(server, cypher):
    cypher("CREATE (:Survivor {name: 'committed'})")
    before = server.running()
    killed = psutil.Process(before.pid)
    killed.kill()
    psutil.wait_procs([killed], timeout=2)
    assert server.running() is None

    script = "from kb.server.access import find_database as f; f(); print(flush=True); input()"
    with (
        socket.create_server(("127.0.0.1", before.http_port)),  # taken meanwhile
        subprocess.Popen(
            [sys.executable, "-c", script], stdin=-1, stdout=-1, stderr=-1, start_new_session=True
        ) as command,
    ):
        command.stdout.readline()
        after = server.running()
        if os.name == "posix":
            assert os.getpgid(after.pid) != command.pid
            os.killpg(command.pid, signal.SIGINT)
    assert cypher("MATCH (n:Survivor) RETURN n.name") == ["committed"]
    assert server.running() == after
    assert after.bolt_port == before.bolt_port
    assert after.http_port != before.http_port


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_server_that_cannot_write_its_log_is_stopped_and_recovers(server, cypher):
    cypher("CREATE (:Safe {name: 'committed'})")
    psutil.Process(server.running().pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
    with pytest.raises(DatabaseError, match="The disk may be full"):
        cypher("CREATE (:Safe {name: 'refused'})")
    assert server.running() is None
    assert cypher("MATCH (n:Safe) RETURN n.name") == ["committed"]


def test_a_lost_password_is_replaced_and_the_graph_kept(server, cypher):
    cypher("CREATE (:Kept {name: 'still here'})")
    lost = find_database().password
    server.password_file.unlink()
    assert cypher("MATCH (n:Kept) RETURN n.name") == ["still here"]
    assert find_database().password != lost


def test_a_reused_pid_is_never_signalled(tmp_path):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as stranger:
        (tmp_path / "server.json").write_text(json.dumps({"pid": stranger.pid}))
        (tmp_path / "password").write_text("invented")
        assert Server(tmp_path).running() is None
        assert Server(tmp_path).stop() is False
        stranger.communicate(b"\n")
    assert stranger.returncode == 0


def test_status_and_stop_create_nothing(run, tmp_path):
    env = {"EVIGRAPH_HOME": str(tmp_path)}
    assert run("db", "status", env=env).stdout.startswith("Neo4j is stopped.")
    assert run("db", "stop", env=env).stdout == "Neo4j was not running.\n"
    assert list(tmp_path.iterdir()) == []


def test_a_home_that_is_a_file_is_one_clear_error(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EVIGRAPH_HOME", str(tmp_path / "file"))
    with pytest.raises(DatabaseError, match=r"file.neo4j cannot be used"):
        find_database()
    with pytest.raises(DatabaseError, match="file cannot be used"), sole_writer():
        pass


def test_a_refused_login_to_the_managed_server_names_its_password_file(server):
    wrong = replace(find_database(), password="invented")
    with Graph(wrong) as graph, pytest.raises(DatabaseError, match=r"Delete .*password to get"):
        graph.read("store/format")


def test_results_are_utf_8_whatever_the_systems_code_page(server, run):
    answer = run("query", "RETURN '\\u03b2' AS letter", env={"PYTHONIOENCODING": "cp1252"})
    assert "β" in answer.stdout


def test_neo4j_uri_selects_a_server_that_is_checked_and_never_managed(server, run, tmp_path):
    own = find_database()
    env = {"EVIGRAPH_HOME": str(tmp_path), "NEO4J_URI": own.uri, "NEO4J_PASSWORD": own.password}
    assert own.uri in run("db", "start", env=env).stdout
    assert "refused the login" in run("db", "status", env=env | {"NEO4J_PASSWORD": "no"}).stderr
    assert "does not stop" in run("db", "stop", env=env).stderr
    assert server.running()
    assert list(tmp_path.iterdir()) == []


def test_an_own_server_has_the_usual_username(monkeypatch):
    monkeypatch.setenv("NEO4J_URI", "neo4j+s://graph.invalid")
    monkeypatch.setenv("NEO4J_PASSWORD", "invented")
    assert find_database() == Access("neo4j+s://graph.invalid", "neo4j", "invented", False, None)


@pytest.mark.parametrize("uri", ["graph.invalid", "http://a.invalid", "bolt://me:pw@a.invalid"])
def test_a_wrong_neo4j_uri_is_explained_and_not_repeated(monkeypatch, uri):
    monkeypatch.setenv("NEO4J_URI", uri)
    with pytest.raises(DatabaseError, match="must look like bolt://") as error:
        find_database()
    assert "invalid" not in str(error.value)
