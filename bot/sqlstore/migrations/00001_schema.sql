-- One schema serves SQLite and PostgreSQL. Times are microseconds since 1970, and snapshots are JSON.

-- +goose Up

-- Games of Chips. Beside the snapshot stands only what a query needs.
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    channel    TEXT NOT NULL,
    shard_key  BIGINT NOT NULL, -- guild >> 22; 0 in a direct message, -1 in the terminal
    revision   BIGINT NOT NULL,
    turn_began BIGINT NOT NULL, -- moved forward by downtime
    due_at     BIGINT,          -- the next reminder or deadline, while the game runs
    ended_at   BIGINT,
    reviewable BOOLEAN NOT NULL DEFAULT FALSE,
    format     INTEGER NOT NULL,
    snapshot   TEXT NOT NULL
);
CREATE UNIQUE INDEX games_running ON games (channel) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_finished ON games (channel, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_expiry ON games (ended_at) WHERE ended_at IS NOT NULL;

-- Whom each game names, so that /forget can find them.
CREATE TABLE game_people (
    game   TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    seated BOOLEAN NOT NULL, -- or else they only started it
    PRIMARY KEY (game, player)
);
CREATE INDEX game_people_player ON game_people (player);

-- What belongs to one person and lapses: tables of draw poker, and anagram searches.
CREATE TABLE solos (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    player     TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    format     INTEGER NOT NULL,
    snapshot   TEXT NOT NULL
);
CREATE INDEX solos_player ON solos (player);
CREATE INDEX solos_expiry ON solos (expires_at);

-- Direct messages count under the guild ''.
CREATE TABLE records (
    player  TEXT NOT NULL,
    guild   TEXT NOT NULL,
    contest TEXT NOT NULL,
    name    TEXT NOT NULL,
    wins    BIGINT NOT NULL,
    losses  BIGINT NOT NULL,
    ties    BIGINT NOT NULL,
    rating  BIGINT NOT NULL,
    PRIMARY KEY (player, guild, contest)
);
CREATE INDEX records_leaders ON records (guild, contest, rating DESC, player);

-- How many players hold each rating, so that finding a place does not count players one by one.
CREATE TABLE ladder (
    guild   TEXT NOT NULL,
    rating  BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (guild, rating)
);

-- When each shard's clock last ran. A gap is downtime.
CREATE TABLE pulses (
    shard_index BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    beat_at     BIGINT NOT NULL,
    PRIMARY KEY (shard_index, shard_count)
);

-- The causes of recent changes, so that a repeated one is recognised by any process.
CREATE TABLE receipts (
    id      TEXT PRIMARY KEY,
    made_at BIGINT NOT NULL
);
