# Put POSTGRES_PASSWORD (letters and digits) and any other settings in a file called .env, then run `docker compose up -d`.
x-logging: &logging
  driver: local # Docker's default never removes a line.

services:
  sorcery:
    build: .
    restart: unless-stopped
    logging: *logging
    ports:
      - 127.0.0.1:3000:3000
    environment:
      DATABASE_URL: postgres://sorcery:${POSTGRES_PASSWORD:?}@postgres/sorcery
      NEXTAUTH_URL: ${NEXTAUTH_URL:-}
      NEXTAUTH_SECRET: ${NEXTAUTH_SECRET:-}
      # A proxy on this machine arrives from Docker's gateway, whose address is private and varies. The port is open to
      # this machine alone; if you open it further, name your proxy here.
      SORCERY_TRUSTED_PROXIES: ${SORCERY_TRUSTED_PROXIES:-uniquelocal}
      SORCERY_BACKUPS: ${SORCERY_BACKUPS:-}
      SORCERY_BACKUP_DIR: /backups
      SORCERY_INVITE_CODE: ${SORCERY_INVITE_CODE:-}
      SORCERY_MEMBERS_ONLY: ${SORCERY_MEMBERS_ONLY:-}
      SORCERY_SITE_NAME: ${SORCERY_SITE_NAME:-}
      SORCERY_ANNOUNCEMENT: ${SORCERY_ANNOUNCEMENT:-}
      SORCERY_GALLERY: ${SORCERY_GALLERY:-}
      SORCERY_GUESTS: ${SORCERY_GUESTS:-}
      SORCERY_WEBHOOK_URL: ${SORCERY_WEBHOOK_URL:-}
      SORCERY_DISCORD_ID: ${SORCERY_DISCORD_ID:-}
      SORCERY_DISCORD_SECRET: ${SORCERY_DISCORD_SECRET:-}
      SORCERY_GOOGLE_ID: ${SORCERY_GOOGLE_ID:-}
      SORCERY_GOOGLE_SECRET: ${SORCERY_GOOGLE_SECRET:-}
      SORCERY_GITHUB_ID: ${SORCERY_GITHUB_ID:-}
      SORCERY_GITHUB_SECRET: ${SORCERY_GITHUB_SECRET:-}
      SORCERY_OIDC_ID: ${SORCERY_OIDC_ID:-}
      SORCERY_OIDC_SECRET: ${SORCERY_OIDC_SECRET:-}
      SORCERY_OIDC_ISSUER: ${SORCERY_OIDC_ISSUER:-}
      SORCERY_OIDC_NAME: ${SORCERY_OIDC_NAME:-}
      SORCERY_LOG_LEVEL: ${SORCERY_LOG_LEVEL:-}
      SORCERY_METRICS_TOKEN: ${SORCERY_METRICS_TOKEN:-}
      SORCERY_RATE_LIMITS: ${SORCERY_RATE_LIMITS:-}
    volumes:
      - sorcery:/data
      # In .env this names a folder of this machine, which user 1000 must be able to write. Unset, it is a volume.
      - ${SORCERY_BACKUP_DIR:-backups}:/backups
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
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
  backups:
  postgres:
