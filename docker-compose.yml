# A team server. It needs a .env file with POSTGRES_PASSWORD: see docs/administering.md.
name: perstime

x-perstime: &perstime
  build: .
  restart: unless-stopped
  init: true
  volumes: [data:/data]
  environment:
    DATABASE_URL: postgres://perstime@postgres/perstime
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Choose a password and put it in .env}
    REDIS_URL: redis://redis
    PERSTIME_URL: ${PERSTIME_URL:-}
    PERSTIME_TIME_ZONE: ${PERSTIME_TIME_ZONE:-UTC}

x-worker: &worker
  <<: *perstime
  depends_on:
    web: { condition: service_healthy } # it migrates the database
  healthcheck:
    test: [CMD-SHELL, 'test -n "$$(find /tmp/alive -mmin -1)"']
    start_period: 30s

services:
  web:
    <<: *perstime
    command: perstime serve --host 0.0.0.0 --no-workers
    ports: ["${PERSTIME_BIND:-127.0.0.1:8000}:8000"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health/')"]
      interval: 10s
      start_period: 60s

  quick-worker:
    <<: *worker
    command: perstime worker --queue quick --alive-file /tmp/alive

  training-worker:
    <<: *worker
    command: perstime worker --queue training --alive-file /tmp/alive

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: perstime
      POSTGRES_PASSWORD: *password
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, perstime]
      interval: 5s

  # It keeps nothing: jobs live in the database, and lost messages are sent again.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  database:
