# See docs/operator/deployment.md. Settings come from .env, beside this file.
name: smartstress

x-smartstress: &smartstress
  build:
    context: .
    args:
      EXTRAS: ${EXTRAS:-}
  env_file:
    - path: .env
      required: false
  environment:
    SMARTSTRESS_HOME: /data
    SMARTSTRESS_DATABASE_URL: postgresql://smartstress@postgres/smartstress
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    SMARTSTRESS_SECRET_KEY: ${SMARTSTRESS_SECRET_KEY:?set it in .env, to 32 or more random characters}
  volumes:
    - models:/cache
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped
  # Docker's own 10 seconds are less than SMARTSTRESS_SHUTDOWN_SECONDS.
  stop_grace_period: 70s

services:
  postgres:
    image: postgres:16
    # Its log would otherwise quote failed statements and rows.
    command: [postgres, -c, max_connections=200, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: smartstress
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, which the server that sets up a new database does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=smartstress]
      interval: 5s
      retries: 12
    restart: unless-stopped

  api:
    <<: *smartstress
    command: [serve, --host, 0.0.0.0, --no-worker, --metrics-host, 0.0.0.0, --metrics-port, "9100"]
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *smartstress
    command: [worker, --metrics-host, 0.0.0.0, --metrics-port, "9100"]
    deploy:
      replicas: 2
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import http.client as h; c = h.HTTPConnection('127.0.0.1', 9100); c.request('GET', '/metrics');
          assert b'smartstress_database_up 1' in c.getresponse().read()

volumes:
  database:
  models:
