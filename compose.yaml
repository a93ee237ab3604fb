# Put POSTGRES_PASSWORD (letters and digits) in a file called .env, then run `docker compose up -d`.
services:
  sorcery:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    environment:
      DATABASE_URL: postgres://sorcery:${POSTGRES_PASSWORD:?}@postgres/sorcery
      NEXTAUTH_URL: ${NEXTAUTH_URL:-}
      SORCERY_INVITE_CODE: ${SORCERY_INVITE_CODE:-}
      SORCERY_TRUSTED_PROXIES: ${SORCERY_TRUSTED_PROXIES:-}
    volumes:
      - sorcery:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sorcery
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sorcery]
      interval: 2s
      retries: 30

volumes:
  sorcery:
  postgres:
