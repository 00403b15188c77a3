"""What can be checked of the compose file without a Docker engine."""

import re
from pathlib import Path

import yaml

from kb.server.configuration import write_configuration

COMPOSE = Path(__file__).parents[2] / "docker/compose.yaml"
NEO4J = yaml.safe_load(COMPOSE.read_text(encoding="utf-8"))["services"]["neo4j"]


def test_the_container_is_as_private_as_the_managed_server(tmp_path):
    write_configuration(tmp_path, bolt_port=7687, http_port=7474)
    lines = (tmp_path / "conf/neo4j.conf").read_text().splitlines()
    private = {
        "NEO4J_" + name.replace("_", "__").replace(".", "_"): value
        for name, _, value in (line.partition("=") for line in lines)
        if re.search("telemetry|usage_report|fleet|csv|blocklist|security_policy", name)
    }
    assert len(private) == 8
    assert private.items() <= NEO4J["environment"].items()


def test_ports_are_on_loopback_and_there_is_no_default_password():
    assert {port.partition(":")[0] for port in NEO4J["ports"]} == {"127.0.0.1"}
    assert NEO4J["environment"]["NEO4J_AUTH"].startswith("neo4j/${NEO4J_PASSWORD:?")
