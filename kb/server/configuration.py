"""The managed server's settings: private to this machine, and bounded in memory and disk."""

from pathlib import Path

from kb.server.capacity import memory

HOST = "127.0.0.1"
LOG = "logs/neo4j.log"

_LOGGING = """\
<Configuration status="ERROR">
  <Appenders>
    <RollingFile name="File" fileName="{file}" filePattern="{file}.%i">
      <PatternLayout pattern="%d{{ISO8601}} %-5p %m%n" charset="UTF-8"/>
      <SizeBasedTriggeringPolicy size="5 MB"/>
      <DefaultRolloverStrategy max="1"/>
    </RollingFile>
  </Appenders>
  <Loggers><Root level="{level}"><AppenderRef ref="File"/></Root></Loggers>
</Configuration>
"""


def heap_megabytes() -> int:
    return _share_of_memory(1 / 8, least=512, most=4096)


def page_cache_megabytes() -> int:
    """Beyond this the system's own file cache serves, and gives way when memory is needed."""
    return _share_of_memory(1 / 8, least=128, most=1024)


def _share_of_memory(share: float, *, least: int, most: int) -> int:
    return max(least, min(most, int(memory() * share) >> 20))


def write_configuration(folder: Path, *, bolt_port: int, http_port: int) -> None:
    files = {
        "neo4j.conf": "# Evigraph rewrites this file at every start.\n"
        + "".join(f"{name}={value}\n" for name, value in _settings(bolt_port, http_port).items()),
        "user-logs.xml": _LOGGING.format(file=LOG, level="INFO"),
        "server-logs.xml": _LOGGING.format(file="logs/debug.log", level="WARN"),
        "hosts": f"{HOST} localhost\n",
    }
    for name in ("conf", "logs"):
        (folder / name).mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "conf" / name).write_text(text, encoding="utf-8")


def _settings(bolt_port: int, http_port: int) -> dict[str, str]:
    # Neo4j Browser asks analytics hosts for scripts even with telemetry off.
    browser_policy = (
        "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; font-src 'self' data:; worker-src 'self' blob:; "
        f"connect-src 'self' ws://{HOST}:{bolt_port} http://{HOST}:{bolt_port}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    return {
        "server.default_listen_address": HOST,
        "server.default_advertised_address": HOST,
        "server.bolt.listen_address": f":{bolt_port}",
        "server.bolt.advertised_address": f":{bolt_port}",
        "server.http.listen_address": f":{http_port}",
        "server.http.advertised_address": f":{http_port}",
        "server.http_enabled_modules": "BROWSER",
        "dbms.security.auth_enabled": "true",
        "dbms.security.http_static_content_security_policy_header": browser_policy,
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "server.bolt.telemetry.enabled": "false",
        "server.fleet_discovery.enabled": "false",  # it announces the server to the local network
        "dbms.fleet_manager.enabled": "false",
        "server.http.x_forward.enabled": "false",
        # Even a read-only session runs LOAD CSV, on files and on URLs.
        "dbms.security.allow_csv_import_from_file_urls": "false",
        "internal.dbms.cypher_ip_blocklist": "0.0.0.0/0,::/0",
        "db.query.default_language": "CYPHER_25",  # as in Neo4j's own packages
        "server.memory.pagecache.size": f"{page_cache_megabytes()}m",
        # Transaction logs serve only to recover from a crash; a checkpoint lets the old ones go.
        "db.tx_log.rotation.retention_policy": "keep_none",
        "db.tx_log.rotation.size": "64m",
        # Only the log reserves its space, so that a full disk seldom cuts a transaction short.
        "db.store.files.preallocate": "false",
        "db.checkpoint.interval.time": "2m",
        # By default a stop idles for 10 s after the last connection has closed.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period_duration": "0s",
    }
