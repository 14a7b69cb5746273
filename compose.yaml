# Postgres, two nodes and a proxy. Copy deploy/example.env to .env, fill it in, and run
#
#     docker compose up --build --detach --wait
name: parlour

x-service: &service
  restart: unless-stopped
  # Unlike the default driver, this one rotates its files.
  logging:
    driver: local

x-node: &node
  <<: *service
  build: { context: ., args: [PARLOUR_COMMIT] }
  # Any further setting of Parlour's goes in .env too.
  env_file:
    - path: .env
      required: false
  environment: &environment
    DATABASE_URL: postgresql://parlour@postgres/parlour
    # Apart from the URL, in which some characters would need escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random password in .env, as deploy/example.env shows}
    PARLOUR_PUBLIC_URL: &public-url ${PARLOUR_PUBLIC_URL:?put the address that players open in .env, such as https://games.example or http://localhost}
    PARLOUR_TRUSTED_PROXIES: &proxy-address ${SUBNET_PREFIX:-172.29.83}.2
    PARLOUR_METRICS_TOKEN: ${PARLOUR_METRICS_TOKEN:-}
  depends_on:
    postgres:
      condition: service_healthy
  # A node drains within 15 s.
  stop_grace_period: 20s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    <<: *service
    image: postgres:18
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: *password
    # Failed statements quote players' text, so they stay out of the log.
    command: [postgres, -c, log_min_error_statement=panic]
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256mb
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, because the image first runs a passing server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 2s
      start_period: 2m

  # Two services rather than two replicas, so that one can be replaced while the other serves.
  # Each is also a relay node, which needs an address of its own.
  node1:
    <<: *node
    environment:
      <<: *environment
      PARLOUR_RELAY_URL: ${PARLOUR_PUBLIC_URL}/node1
  node2:
    <<: *node
    environment:
      <<: *environment
      PARLOUR_RELAY_URL: ${PARLOUR_PUBLIC_URL}/node2

  proxy:
    <<: *service
    image: caddy:2.11
    environment:
      PARLOUR_PUBLIC_URL: *public-url
      NODES: node1:8000 node2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: *proxy-address

  # Needs PARLOUR_METRICS_TOKEN. Start it with: docker compose --profile metrics up --detach
  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    profiles: [metrics]
    # It asks for no password, so only this machine may reach it.
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/alerts.yml:/etc/prometheus/alerts.yml:ro
      - metrics:/prometheus
    secrets: [metrics_token]

# The proxy has a fixed address, outside the range that is handed out, so the nodes can trust it alone.
networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET_PREFIX:-172.29.83}.0/24
          gateway: ${SUBNET_PREFIX:-172.29.83}.1
          ip_range: ${SUBNET_PREFIX:-172.29.83}.128/25

secrets:
  metrics_token:
    environment: PARLOUR_METRICS_TOKEN

volumes:
  postgres:
  certificates:
  metrics:
