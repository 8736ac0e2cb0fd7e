-- Renaming comes first: it waits for an older replica's writes, and lets in no more. Every change of such a replica
-- needs one of these names, so it fails from here on, and announces nothing that this schema would lose.

-- +goose Up

ALTER TABLE receipts RENAME COLUMN made_at TO given_at;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE game_people RENAME TO old_game_people;
ALTER TABLE solos RENAME TO old_solos;
ALTER TABLE records RENAME COLUMN guild TO community;
ALTER TABLE outbox RENAME COLUMN ready_at TO held_until;

-- When a match's schedule next has something to do. Unlike due_at, it does not make the match a running one.
ALTER TABLE matches ADD COLUMN scheduled_at BIGINT DEFAULT NULL;
CREATE INDEX matches_scheduled ON matches (scheduled_at) WHERE scheduled_at IS NOT NULL;

DROP INDEX matches_due;
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;

INSERT INTO matches (kind, id, channel, shard_key, holds_channel, revision, language, turn_began, due_at, ended_at,
    reviewable, message, message_revision, format, snapshot)
SELECT 'chips', id, channel, shard_key, ended_at IS NULL, revision, language, turn_began, due_at, ended_at,
    reviewable, message, message_revision, format, snapshot
FROM old_games;

-- A starter is named only while the game runs.
INSERT INTO match_people (kind, id, player, seated)
SELECT 'chips', game, player, seated FROM old_game_people JOIN old_games ON id = game WHERE seated OR ended_at IS NULL;

-- The two numbers are Go's zero time, and what stood for no expiry.
INSERT INTO matches (kind, id, channel, shard_key, holds_channel, owner, revision, language, turn_began, ended_at, expires_at,
    reviewable, message, message_revision, format, snapshot)
SELECT kind, id, '', 0, FALSE, NULLIF(player, ''), revision, language, -62135596800000000, set_aside_at,
    NULLIF(expires_at, 9223372036854775807), FALSE, message, message_revision, format, snapshot
FROM old_solos;

DROP TABLE old_game_people;
DROP TABLE old_games;
DROP TABLE old_solos;

-- Each game had its own word for where the bot cannot post. A name cannot pass for one, as JSON escapes its quotes.
UPDATE matches SET snapshot = '{"can_post":true,' || SUBSTR(snapshot, 2)
WHERE due_at IS NOT NULL AND snapshot LIKE '{"%' AND snapshot NOT LIKE '%"muted":true%' AND snapshot NOT LIKE '%"cannot_post":true%';

-- A race that ended unseen was given no expiry. It is a day.
UPDATE matches SET expires_at = ended_at + 86400000000 WHERE kind = 'scramble' AND ended_at IS NOT NULL AND expires_at IS NULL;

-- How often each community has cleared its records. Those of an earlier season are only waiting to be deleted.
CREATE TABLE seasons (
    community TEXT PRIMARY KEY,
    season    BIGINT NOT NULL
);
ALTER TABLE records ADD COLUMN season BIGINT NOT NULL DEFAULT 0;
DROP INDEX records_places;
DROP INDEX records_leaders;
CREATE INDEX records_leaders ON records (community, season, contest, rating DESC, player);
CREATE INDEX records_lapsing ON records (lapses_at) WHERE lapses_at IS NOT NULL;
UPDATE records SET ties = 0 WHERE contest = 'daily'; -- a record needed a game to be stored

-- How many records have each rating and lapse at each time, so that finding a place does not count players one by one.
DROP TABLE ladder;
CREATE TABLE rungs (
    community TEXT NOT NULL,
    season    BIGINT NOT NULL,
    contest   TEXT NOT NULL,
    lapses_at BIGINT NOT NULL, -- the largest for never
    rating    BIGINT NOT NULL,
    players   BIGINT NOT NULL,
    PRIMARY KEY (community, season, contest, lapses_at, rating)
);
CREATE INDEX rungs_lapsing ON rungs (lapses_at) WHERE lapses_at < 9223372036854775807;
CREATE INDEX rungs_empty ON rungs (players) WHERE players = 0;
INSERT INTO rungs
SELECT community, season, contest, COALESCE(lapses_at, 9223372036854775807), rating, COUNT(*)
FROM records GROUP BY community, season, contest, lapses_at, rating;

ALTER TABLE outbox ADD COLUMN can_wait BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE outbox ADD COLUMN topic TEXT DEFAULT NULL; -- until it is first claimed
DROP INDEX outbox_order;
DROP INDEX outbox_age;
CREATE INDEX outbox_order ON outbox (channel, can_wait, made_at, id);
CREATE INDEX outbox_age ON outbox (can_wait, made_at, id);
CREATE UNIQUE INDEX outbox_topic ON outbox (topic) WHERE topic IS NOT NULL;

-- One row at most: until when the posts of all processes have used up Discord's rate limit.
CREATE TABLE pace (
    id        BIGINT PRIMARY KEY,
    booked_at BIGINT NOT NULL,
    free_at   BIGINT NOT NULL
);
