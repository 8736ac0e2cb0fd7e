# Parlor on the gateway, with SQLite on a volume. From the repository's root, with the token in .env:
#   docker compose -p parlor -f deploy/compose.yaml up -d --build
services:
  parlor:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Compose stops if this file is missing: copy .env.example. A mount would create an empty folder instead.
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: /tmp:mode=1777 # root owns /tmp, and `backup -` must be able to write there
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
