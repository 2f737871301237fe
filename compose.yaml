# docs/operators/install.md explains each line. Settings can go in a file named .env.
services:
  gemfall:
    build: .
    image: gemfall
    restart: unless-stopped
    ports:
      # PUBLISH=0.0.0.0 opens the arcade to the network.
      - "${PUBLISH:-127.0.0.1}:${SSH_PORT:-2222}:2222"
      - "${PUBLISH:-127.0.0.1}:${HTTP_PORT:-8080}:8080"
      # Nothing answers here unless GEMFALL_METRICS=:9090. Without METRICS_PORT, Docker chooses the port.
      - "127.0.0.1:${METRICS_PORT:-}:9090"
    environment:
      GEMFALL_LISTEN: "${GEMFALL_LISTEN:-:2222}"
      GEMFALL_HTTP: "${GEMFALL_HTTP-:8080}"
      GEMFALL_DATA: "${GEMFALL_DATA:-/data}"
      # This stands in for GEMFALL_PUBLIC_ADDRESS unless that is set.
      GEMFALL_PUBLISHED_ADDRESS: "${PUBLIC_HOST:-localhost}:${SSH_PORT:-2222}"
      GEMFALL_PUBLISHED_HTTP: "${PUBLISH:-127.0.0.1}:${HTTP_PORT:-8080}"
      # Set one name of each pair.
      GEMFALL_ADMIN_KEYS: "${GEMFALL_ADMIN_KEYS:-}${ADMIN_KEYS:-}"
      GEMFALL_ALLOW_KEYS: "${GEMFALL_ALLOW_KEYS:-}${ALLOW_KEYS:-}"
      # These pass through if they are set. env_file would need a .env to exist, in older Compose.
      GOGC:
      GOMEMLIMIT:
      GEMFALL_PUBLIC_ADDRESS:
      GEMFALL_METRICS:
      GEMFALL_PROFILING:
      GEMFALL_WEB_ADDRESS:
      GEMFALL_LEVELS:
      GEMFALL_MAPS:
      GEMFALL_PACKS:
      GEMFALL_REGIONS:
      GEMFALL_TITLE:
      GEMFALL_LANGUAGE:
      GEMFALL_WELCOME:
      GEMFALL_CABINETS:
      GEMFALL_WEBHOOK:
      GEMFALL_WEBHOOK_EVENTS:
      GEMFALL_NO_WEEKLY_CONTEST:
      GEMFALL_BACKUPS:
      GEMFALL_BACKUP_EVERY:
      GEMFALL_BACKUP_KEEP:
      GEMFALL_PUBLIC_WEB:
      GEMFALL_NO_WEB_PLAY:
      GEMFALL_NO_GUESTS:
      GEMFALL_REFUSED_WORDS:
      GEMFALL_NO_CHAT:
      GEMFALL_TRUSTED_PROXIES:
      GEMFALL_WEB_PROXIES:
      GEMFALL_MAX_CONNECTIONS:
      GEMFALL_MAX_PER_ADDRESS:
      GEMFALL_CONNECT_RATE:
      GEMFALL_MAX_HANDSHAKES:
      GEMFALL_HANDSHAKE_TIMEOUT:
      GEMFALL_MAX_CHANNELS:
      GEMFALL_INPUT_RATE:
      GEMFALL_MAX_ROOMS:
      GEMFALL_ACCOUNTS_PER_HOUR:
      GEMFALL_IDLE_TIMEOUT:
      GEMFALL_KEEPALIVE:
      GEMFALL_WRITE_TIMEOUT:
      GEMFALL_MAX_HTTP_CONNECTIONS:
      GEMFALL_ROOMS_PER_ADDRESS:
      GEMFALL_COUNTDOWN:
      GEMFALL_LOG_FORMAT:
      GEMFALL_LOG_LEVEL:
    volumes:
      - data:/data
      # A folder, because a file mounted alone keeps its old text when an editor replaces it.
      - "${CONFIG:-no-config}:/config:ro"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 16384
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "5"}

volumes:
  data:
  no-config:
