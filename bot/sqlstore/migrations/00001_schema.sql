-- One schema serves SQLite and PostgreSQL. Times are microseconds since 1970, and snapshots are JSON.

-- +goose Up
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    channel    TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    turn_began BIGINT NOT NULL,
    ended_at   BIGINT,
    format     INTEGER NOT NULL,
    snapshot   TEXT NOT NULL
);
CREATE UNIQUE INDEX games_running ON games (channel) WHERE ended_at IS NULL;
CREATE INDEX games_finished ON games (channel, ended_at) WHERE ended_at IS NOT NULL;

-- The causes of recent changes, so that a repeated one is recognised by any process.
CREATE TABLE receipts (
    id      TEXT PRIMARY KEY,
    made_at BIGINT NOT NULL
);
