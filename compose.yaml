# The bot on PostgreSQL. Put TELEGRAM_BOT_TOKEN, ADMIN_IDS and POSTGRES_PASSWORD
# (letters and digits) in a file named .env, then: docker compose up -d --build
# Any other setting in docs/operating.md may go there too.
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?get a token from @BotFather}
      ADMIN_IDS: ${ADMIN_IDS:-}
      DATABASE_URL: ${DATABASE_URL:-postgres://slovoboy:${POSTGRES_PASSWORD}@postgres/slovoboy?sslmode=disable}
      TIMEZONE: ${TIMEZONE:-}
      BALANCE_CRON: ${BALANCE_CRON:-}
      REPORT_CHAT_ID: ${REPORT_CHAT_ID:-}
      WEBHOOK_URL: ${WEBHOOK_URL:-}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}
      WEBHOOK_ADDR: ${WEBHOOK_ADDR:-:8080}
      APP_URL: ${APP_URL:-}
      APP_ADDR: ${APP_ADDR:-}
      METRICS_ADDR: ${METRICS_ADDR:-:9090}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      HTTPS_PROXY: ${HTTPS_PROXY:-${https_proxy:-}}
      HTTP_PROXY: ${HTTP_PROXY:-${http_proxy:-}}
      NO_PROXY: ${NO_PROXY:-${no_proxy:-}}
      LOG_LEVEL: ${LOG_LEVEL:-}
    # These match the default addresses, which are those inside the container.
    # For a webhook, set WEBHOOK_PORT to the host's port that your proxy calls.
    ports:
      - "127.0.0.1:9090:9090"
      - "127.0.0.1:${WEBHOOK_PORT:-}:8080"
    depends_on:
      postgres:
        condition: service_healthy

  # Optional: HTTPS for the Mini App. Put APP_HOST=game.example.org and
  # APP_URL=https://game.example.org/ in .env, and add --profile https to the command.
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    command: caddy reverse-proxy --from ${APP_HOST:-localhost} --to bot:8081
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data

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
  caddy:
  postgres:
