# Evigraph beside a Neo4j container. docs/database.md shows how to use it.
name: evigraph

services:
  neo4j:
    image: neo4j:2026.10.2-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 or more characters, with no slash}
      # The managed server's settings for privacy and for bounded disk, in the image's spelling.
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_server_fleet__discovery_enabled: "false"
      NEO4J_dbms_fleet__manager_enabled: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline';
        img-src 'self' data:; font-src 'self' data:; worker-src 'self' blob:;
        connect-src 'self' ws://127.0.0.1:7687 http://127.0.0.1:7687;
        object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_server_default__advertised__address: 127.0.0.1
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 1g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474/"]
      interval: 5s
      timeout: 5s
      retries: 12
      start_period: 2m
    stop_grace_period: 2m

  evigraph:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    profiles: [command] # for `docker compose run`; `up` starts Neo4j alone
    init: true
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more characters, with no slash}
    volumes:
      - files:/home/evigraph
      - ${EVIGRAPH_INPUT:-../examples}:/work:ro
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  graph:
  files:
