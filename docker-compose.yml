# Caddy, two nodes and Valkey, on port 80:  docker compose up -d --build
# One container with SQLite, on port 3000:  docker compose up -d --build single
# docs/hosting.md explains both.
name: parlour

# Every setting in .env reaches a node through env_file, so a new one needs no line here.
x-settings: &settings
  PORT: '3000' # The ports, the health check and the volumes depend on these three, so .env cannot change them.
  HOST: ''
  PARLOUR_DATA_DIR: /data
  # These name files on the host, which a node finds where they are mounted.
  PARLOUR_GAMES: ${PARLOUR_GAMES:-${PARLOUR_GAMES_DIR:+games}}
  NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:+/etc/extra-ca.pem}
  # These can also come from the shell.
  PARLOUR_PASSWORD:
  PARLOUR_PUBLIC_URL:
  PARLOUR_TRUST_PROXY:
  PARLOUR_PUSH_SERVICES:
  PARLOUR_SEARCH_THREADS:
  PARLOUR_HISTORY_MB:
  PARLOUR_METRICS_PORT:
  LOG_LEVEL:

x-mounts:
  - &games
    type: bind
    source: ${PARLOUR_GAMES_DIR:-./games}
    target: /app/games
    read_only: true
    # A misspelt path is an error, and not a new empty folder.
    bind: { create_host_path: false }
  - &authority
    <<: *games
    source: ${NODE_EXTRA_CA_CERTS:-/dev/null}
    target: /etc/extra-ca.pem
  # On disk and not in memory, since an import or a conversion puts a copy of the whole store here.
  - &temporary { type: volume, target: /tmp }

x-parlour: &parlour
  build: .
  env_file:
    - { path: .env, required: false }
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging: &logging
    driver: local

services:
  caddy:
    image: caddy:2.11-alpine
    restart: unless-stopped
    environment:
      PARLOUR_SITE: ${PARLOUR_DOMAIN:-:80}
    ports: ['80:80', '443:443', '443:443/udp']
    networks: [front]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      parlour: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '80']
      interval: 10s
    logging: *logging

  parlour:
    <<: *parlour
    deploy:
      replicas: ${PARLOUR_NODES:-2}
    environment:
      <<: *settings
      REDIS_URL: ${REDIS_URL:-redis://valkey}
      # A node publishes no port, so every request comes from Caddy, on a private network.
      PARLOUR_TRUST_PROXY: uniquelocal,${PARLOUR_TRUST_PROXY:-}
      PARLOUR_PUBLIC_URL: ${PARLOUR_PUBLIC_URL:-${PARLOUR_DOMAIN:+https://${PARLOUR_DOMAIN}}}
    networks: [front, back]
    volumes: [*games, *authority, *temporary]
    depends_on:
      valkey: { condition: service_healthy }

  valkey:
    image: valkey/valkey:9-alpine
    command: [valkey-server, /etc/valkey/valkey.conf]
    restart: unless-stopped
    networks: [back]
    volumes:
      - ./deploy/valkey.conf:/etc/valkey/valkey.conf:ro
      - valkey:/data
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    logging: *logging

  single:
    <<: *parlour
    profiles: [single]
    environment: *settings
    ports: ['${PORT:-3000}:3000']
    volumes: [*games, *authority, *temporary, 'sqlite:/data']

# On a network without IPv6, Docker relays IPv6 clients from one address of its own, and they share its limits.
networks:
  default:
    enable_ipv6: ${PARLOUR_IPV6:-false}
  front:
    enable_ipv6: ${PARLOUR_IPV6:-false}
  back:
    internal: true

volumes:
  certificates:
  valkey:
  sqlite:
