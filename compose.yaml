# `docker compose up -d` serves a party on port 8000. Settings go in a file named .env, beside this:
#
#   PAIZHUO_DOMAIN=cards.example.com   https at that domain, through Caddy
#   COMPOSE_PROFILES=cluster           PostgreSQL, Redis and several workers
#
# docs/deployment.md has the rest. `${A:+text}` gives that text if A is set, and else nothing.
name: paizhuo

services:
  paizhuo:
    build:
      context: .
      args:
        BASE: ${PAIZHUO_IMAGES:-docker.io/library}/python:3.13-slim
        PIP_INDEX_URL:
    command: serve ${COMPOSE_PROFILES:+--workers ${PAIZHUO_WORKERS:-4}}
    environment:
      PAIZHUO_PUBLIC_URL: ${PAIZHUO_PUBLIC_URL:-${PAIZHUO_DOMAIN:+https://${PAIZHUO_DOMAIN}}}
      # Caddy has some private address. With a domain, no other machine can reach the port below.
      PAIZHUO_TRUSTED_PROXIES: ${PAIZHUO_TRUSTED_PROXIES:-${PAIZHUO_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
      DATABASE_URL: ${COMPOSE_PROFILES:+postgres://paizhuo@%2Frun%2Fpostgresql/paizhuo}
      REDIS_URL: ${COMPOSE_PROFILES:+redis://redis:6379/0}
    ports:
      - ${PAIZHUO_DOMAIN:+127.0.0.1:}${PAIZHUO_PORT:-8000}:8000
    volumes:
      - data:/data
      - postgres-socket:/run/postgresql
    depends_on:
      postgres: { condition: service_healthy, required: false }
      redis: { condition: service_started, required: false }
    init: true
    cap_drop: [ALL]
    stop_grace_period: 15s
    restart: unless-stopped

  caddy:
    image: ${PAIZHUO_IMAGES:-docker.io/library}/caddy:2
    # One with a domain, and none without: a NAS has its own use for ports 80 and 443.
    scale: 0${PAIZHUO_DOMAIN:+1}
    environment:
      PAIZHUO_DOMAIN:
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

  postgres:
    image: ${PAIZHUO_IMAGES:-docker.io/library}/postgres:17
    profiles: [cluster]
    # `--profile` would start this without telling Paizhuo, which would go on using SQLite.
    entrypoint:
      - sh
      - -c
      - ': "$${COMPOSE_PROFILES:?put COMPOSE_PROFILES=cluster in .env}"; exec docker-entrypoint.sh postgres'
    # It has no network, and so needs no password: only Paizhuo shares its socket.
    network_mode: none
    environment:
      COMPOSE_PROFILES:
      POSTGRES_USER: paizhuo
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/run/postgresql
    healthcheck:
      # While it sets itself up, it answers on the socket but not yet on loopback.
      test: pg_isready --host 127.0.0.1 --username paizhuo
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: ${PAIZHUO_IMAGES:-docker.io/library}/redis:8
    profiles: [cluster]
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  certificates:
  postgres:
  postgres-socket:
