# PostgreSQL in place of SQLite. Add POSTGRES_PASSWORD to .env, and then:
#   docker compose -p parlor --env-file .env -f deploy/compose.yaml -f deploy/compose.postgres.yaml up -d --build
services:
  parlor:
    environment:
      DATABASE_URL: postgres://parlor@postgres/parlor
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, parlor]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
