# docs/operating.md explains each line. Settings can go in a file named .env.
services:
  gemfall:
    build: .
    image: gemfall
    restart: unless-stopped
    ports:
      # PUBLISH=0.0.0.0 opens the arcade to the network.
      - "${PUBLISH:-127.0.0.1}:${SSH_PORT:-2222}:2222"
      - "${PUBLISH:-127.0.0.1}:${HTTP_PORT:-8080}:8080"
    environment:
      GEMFALL_PUBLIC_ADDRESS: "${PUBLIC_HOST:-localhost}:${SSH_PORT:-2222}"
      GEMFALL_ADMIN_KEYS: "${ADMIN_KEYS:-}"
      GEMFALL_ALLOW_KEYS: "${ALLOW_KEYS:-}"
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
