-- +goose Up

ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE games ADD COLUMN message TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN message_revision BIGINT NOT NULL DEFAULT 0;

ALTER TABLE solos ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE solos ADD COLUMN message TEXT NOT NULL DEFAULT '';
ALTER TABLE solos ADD COLUMN message_revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE solos ADD COLUMN set_aside_at BIGINT DEFAULT NULL;
CREATE INDEX solos_set_aside ON solos (set_aside_at) WHERE set_aside_at IS NOT NULL;

-- When a record leaves its ladder, if ever.
ALTER TABLE records ADD COLUMN lapses_at BIGINT DEFAULT NULL;
-- The ladder table counts only Chips. A place in another contest is counted in this index, without reading the records.
CREATE INDEX records_places ON records (guild, contest, rating, lapses_at) WHERE contest <> 'chips';

-- A starter is named only while the game runs.
DELETE FROM game_people WHERE NOT seated AND EXISTS (SELECT 1 FROM games WHERE id = game AND ended_at IS NOT NULL);

-- Every kind that is not in games or solos. One with no clock, end or expiry is a document, such as a server's settings.
CREATE TABLE matches (
    kind             TEXT NOT NULL,
    id               TEXT NOT NULL,
    channel          TEXT NOT NULL,
    shard_key        BIGINT NOT NULL,  -- as in games
    holds_channel    BOOLEAN NOT NULL, -- never once it has stopped running
    owner            TEXT,
    revision         BIGINT NOT NULL,
    language         TEXT NOT NULL,
    turn_began       BIGINT NOT NULL,
    due_at           BIGINT,           -- set exactly while it runs
    ended_at         BIGINT,
    expires_at       BIGINT,
    reviewable       BOOLEAN NOT NULL,
    message          TEXT NOT NULL DEFAULT '',
    message_revision BIGINT NOT NULL DEFAULT 0, -- the revision that the message shows
    format           INTEGER NOT NULL,
    snapshot         TEXT NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE UNIQUE INDEX matches_holding ON matches (kind, channel) WHERE holds_channel;
CREATE INDEX matches_due ON matches (kind, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_finished ON matches (kind, channel, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_owner ON matches (owner) WHERE owner IS NOT NULL;
CREATE INDEX matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL AND expires_at IS NULL;
CREATE INDEX matches_expiry ON matches (expires_at) WHERE expires_at IS NOT NULL;

-- Whom each match names, beside its owner.
CREATE TABLE match_people (
    kind   TEXT NOT NULL,
    id     TEXT NOT NULL,
    player TEXT NOT NULL,
    seated BOOLEAN NOT NULL, -- or else they only started it
    PRIMARY KEY (kind, id, player),
    FOREIGN KEY (kind, id) REFERENCES matches (kind, id) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX match_people_player ON match_people (player);

-- What the bot has yet to post by itself.
CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    guild    TEXT NOT NULL,
    channel  TEXT NOT NULL,
    terminal BOOLEAN NOT NULL,
    made_at  BIGINT NOT NULL,
    ready_at BIGINT NOT NULL DEFAULT 0, -- the end of a claim, or of a pause
    body     TEXT NOT NULL
);
CREATE INDEX outbox_order ON outbox (channel, made_at, id);
CREATE INDEX outbox_age ON outbox (made_at, id);
