services:
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: shopper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in letters and digits}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shopper]
      interval: 5s
    restart: unless-stopped

  shopper:
    build: .
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      SHOPPER_DATABASE_URL: postgresql://shopper:${POSTGRES_PASSWORD}@database/shopper
      SHOPPER_PUBLIC_URL: ${SHOPPER_PUBLIC_URL:-http://127.0.0.1:8000}
      SHOPPER_EMBED_ORIGINS:
      SHOPPER_SMTP_HOST:
      SHOPPER_SMTP_FROM:
      SHOPPER_SMTP_USER:
      SHOPPER_SMTP_PASSWORD:
      OPENAI_API_KEY:
    ports: ["127.0.0.1:8000:8000"]
    volumes: [home:/home/shopper]  # the index and the sentence model, so that a restart is quick
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

volumes:
  database:
  home:
