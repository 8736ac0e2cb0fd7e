version: "2"

linters:
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
  settings:
    depguard:
      rules:
        discordgo:
          files: ["!**/bot/discord/*.go"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only bot/discord speaks to Discord
        sql:
          files: ["!**/bot/sqlstore/*.go", "!**/bot/sqlstore/*/*.go", "!$test"]
          deny:
            - pkg: database/sql
              desc: only bot/sqlstore holds SQL
        engine:
          files: ["**/bot/sqlstore/engine/*.go"]
          deny:
            - pkg: parlor/bot
              desc: the engine is handed its migrations and queries
        commands:
          files: ["**/commands/**/*.go", "**/commands/*.go", "!$test"]
          deny:
            - pkg: parlor/bot
              desc: commands know no front end and no database
        features:
          files: ["**/commands/*/*.go", "!$test"]
          list-mode: lax
          allow: [parlor/commands/picture, parlor/commands/view]
          deny:
            - pkg: parlor/commands
              desc: a feature imports no other feature, nor the list
        play:
          files: ["**/internal/play/*.go", "!$test"]
          list-mode: lax
          allow: [parlor/internal/chat, parlor/internal/locale, parlor/games/elo]
          deny:
            - pkg: parlor/
              desc: the core knows no game, front end or database
        turns:
          files: ["**/internal/turns/*.go", "!$test"]
          list-mode: lax
          allow: [parlor/internal/play, parlor/internal/chat, parlor/internal/locale]
          deny:
            - pkg: parlor/
              desc: turns knows no game, front end or database
        chat:
          files: ["**/internal/chat/*.go", "**/internal/locale/*.go"]
          list-mode: lax
          allow: [parlor/internal/locale]
          deny:
            - pkg: parlor/
              desc: chat and locale know no game and no store
        games:
          files: ["**/games/**/*.go"]
          list-mode: lax
          allow: [parlor/games]
          deny:
            - pkg: parlor/
              desc: rules are pure
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
