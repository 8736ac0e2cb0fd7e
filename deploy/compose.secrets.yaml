# Passes the token as a file, which keeps it out of `docker inspect`. Leave DISCORD_TOKEN empty in .env, and then:
#   install -d -m 700 secrets && install -m 644 /path/to/token secrets/discord_token
#   docker compose -p parlor -f deploy/compose.yaml -f deploy/compose.secrets.yaml up -d --build
# The container's user must be able to read the file, so the folder's mode is what keeps other users out.
# DATABASE_URL_FILE works in the same way.
services:
  parlor:
    environment:
      DISCORD_TOKEN_FILE: /run/secrets/discord_token
    secrets: [discord_token]

secrets:
  discord_token:
    file: ../secrets/discord_token
