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
      GEMFALL_ADMIN_KEYS: /admin_keys
    volumes:
      - data:/data
      # ADMIN_KEYS=./admin_keys names the operators; without it there are none.
      - "${ADMIN_KEYS:-/dev/null}:/admin_keys:ro"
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
