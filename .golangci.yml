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
          files: ["!**/bot/sqlstore/*.go", "!$test"]
          deny:
            - pkg: database/sql
              desc: only bot/sqlstore holds SQL
        commands:
          files: ["**/commands/**/*.go", "**/commands/*.go", "!$test"]
          deny:
            - pkg: parlor/bot
              desc: commands know no front end and no database
        games:
          files: ["**/games/**/*.go"]
          deny:
            - pkg: parlor/bot
              desc: rules are pure
            - pkg: parlor/commands
              desc: rules are pure
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
