# The bot on PostgreSQL. Put TELEGRAM_BOT_TOKEN, ADMIN_IDS and POSTGRES_PASSWORD
# (letters and digits) in a file named .env, then: docker compose up -d --build
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?get a token from @BotFather}
      ADMIN_IDS: ${ADMIN_IDS:-}
      TIMEZONE: ${TIMEZONE:-Europe/Moscow}
      DATABASE_URL: postgres://slovoboy:${POSTGRES_PASSWORD:?choose a password}@postgres/slovoboy?sslmode=disable
      METRICS_ADDR: ":9090"
    ports:
      - "127.0.0.1:9090:9090"
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: slovoboy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "slovoboy"]
      interval: 5s
      retries: 12

volumes:
  postgres:
