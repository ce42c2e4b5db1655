# Caddy and one node with SQLite, on ports 80 and 443:  docker compose -f docker-compose.small.yml up -d --build
# docs/hosting.md explains it.
name: parlour

services:
  caddy:
    extends: { file: docker-compose.yml, service: caddy }

  parlour:
    extends: { file: docker-compose.yml, service: parlour }
    deploy:
      replicas: 1
    environment:
      REDIS_URL: ${REDIS_URL:-}
    networks: !override [front]
    depends_on: !reset {}
    volumes:
      - sqlite:/data

networks:
  front:
    enable_ipv6: ${PARLOUR_IPV6:-false}

volumes:
  certificates:
  sqlite:
