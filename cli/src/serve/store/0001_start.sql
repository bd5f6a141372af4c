-- SQLite and PostgreSQL both run this. Times are seconds since 1970; structured values are JSON.
-- Databases remember this file's checksum: to change the schema, add another file.

-- Its one row is also the lock that instances take in turn to assign places and number revisions.
CREATE TABLE collector (
    id BIGINT PRIMARY KEY,
    token_digest TEXT
);
INSERT INTO collector (id) VALUES (1);

CREATE TABLE revisions (
    study TEXT NOT NULL,
    revision TEXT NOT NULL,
    -- The highest is current.
    place BIGINT NOT NULL,
    -- The levels of the factors in each cell.
    cells TEXT NOT NULL,
    -- The completion code for each exit.
    codes TEXT NOT NULL,
    package TEXT NOT NULL,
    PRIMARY KEY (study, revision)
);

CREATE TABLE sessions (
    pseudonym TEXT PRIMARY KEY,
    upload_key TEXT NOT NULL UNIQUE,
    study TEXT NOT NULL,
    revision TEXT NOT NULL,
    origin TEXT NOT NULL,
    platform TEXT NOT NULL,
    participant TEXT NOT NULL,
    factors TEXT NOT NULL,
    header TEXT NOT NULL,
    event_count BIGINT NOT NULL DEFAULT 0,
    byte_count BIGINT NOT NULL DEFAULT 0,
    -- 'null' until the participant leaves.
    exit TEXT NOT NULL DEFAULT 'null',
    joined_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    UNIQUE (study, origin, platform, participant),
    FOREIGN KEY (study, revision) REFERENCES revisions (study, revision)
);

CREATE TABLE events (
    pseudonym TEXT NOT NULL REFERENCES sessions (pseudonym) ON DELETE CASCADE,
    sequence BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (pseudonym, sequence)
);

-- Uploads that did not fit their session's record.
CREATE TABLE set_aside (
    pseudonym TEXT NOT NULL REFERENCES sessions (pseudonym) ON DELETE CASCADE,
    first_sequence BIGINT NOT NULL,
    digest TEXT NOT NULL,
    reason TEXT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (pseudonym, first_sequence, digest)
);
