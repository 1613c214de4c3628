-- Row ids mean something in one file only. Whatever crosses between files has a key or a uuid.
-- Columns that say JSON hold compact JSON text.

CREATE TABLE setting (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- An import writes in short transactions under a batch, which stays unseen until it is published.
CREATE TABLE batch (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    source    TEXT NOT NULL, -- The file's name, without its folder.
    created   TEXT NOT NULL,
    published INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE dimension (
    name   TEXT PRIMARY KEY,
    branch TEXT NOT NULL -- Empty for none.
) WITHOUT ROWID;

-- Long texts come last, so that a scan of the short columns does not read them.
CREATE TABLE item (
    id          INTEGER PRIMARY KEY,
    batch       INTEGER REFERENCES batch ON DELETE CASCADE,
    set_name    TEXT NOT NULL,
    key         TEXT NOT NULL,
    language    TEXT NOT NULL,
    version     INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    origin      TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    need        TEXT NOT NULL,
    temperament TEXT NOT NULL,
    story       TEXT NOT NULL, -- A digest of the text. Items that share it are one cluster.
    chance      REAL,
    human       REAL, -- For an item made from labels: the percentage of raters who marked its key.
    unranked    TEXT, -- JSON: the models whose errors chose it.
    title       TEXT NOT NULL,
    target      TEXT NOT NULL,
    text        TEXT NOT NULL,
    questions   TEXT NOT NULL, -- JSON
    persona     TEXT NOT NULL, -- JSON
    metadata    TEXT NOT NULL, -- JSON
    wording     TEXT NOT NULL, -- The other readable parts as plain text, for searching.
    UNIQUE (set_name, key, language, version)
);
CREATE INDEX item_batch ON item (batch);
CREATE INDEX item_set ON item (set_name, kind, language, dimension, batch, key, version);
CREATE INDEX item_revised ON item (version, set_name, key, language) WHERE version > 1;

CREATE TABLE respondent (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    key      TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL UNIQUE,
    origin   TEXT NOT NULL,
    settings TEXT NOT NULL -- JSON
);

CREATE TABLE run (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key        TEXT NOT NULL UNIQUE,
    respondent INTEGER NOT NULL REFERENCES respondent,
    set_name   TEXT NOT NULL,
    simulator  TEXT NOT NULL,
    prompt     TEXT NOT NULL,
    created    TEXT NOT NULL,
    config     TEXT NOT NULL -- JSON
);

CREATE TABLE response (
    id        INTEGER PRIMARY KEY,
    batch     INTEGER REFERENCES batch ON DELETE CASCADE,
    key       TEXT NOT NULL UNIQUE,
    run       INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    item      INTEGER NOT NULL REFERENCES item,
    repeat    INTEGER NOT NULL,
    parent    INTEGER REFERENCES response, -- Of a branch or a judgment, which stay out of scores.
    outcome   TEXT, -- Null while unfinished.
    answer    TEXT,
    score     REAL,
    curve     TEXT, -- JSON
    presented TEXT NOT NULL, -- JSON
    subject   TEXT -- JSON: of a judgment, its pass and the responses that it is about.
);
CREATE INDEX response_run ON response (run, outcome, parent, batch, item, score);
CREATE INDEX response_item ON response (item, run, repeat);
CREATE INDEX response_batch ON response (batch);
CREATE INDEX response_parent ON response (parent) WHERE parent IS NOT NULL;

-- How many responses there are of each sort: see store/tally.h.
CREATE TABLE tally (
    run        INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    batch      INTEGER NOT NULL, -- 0 for none.
    kind       TEXT NOT NULL,
    language   TEXT NOT NULL,
    outcome    TEXT NOT NULL, -- Empty while unfinished.
    has_parent INTEGER NOT NULL,
    responses  INTEGER NOT NULL,
    scored     INTEGER NOT NULL,
    PRIMARY KEY (run, batch, kind, language, outcome, has_parent)
) WITHOUT ROWID;

CREATE TABLE step (
    response  INTEGER NOT NULL REFERENCES response ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    role      TEXT NOT NULL,
    outcome   TEXT NOT NULL,
    text      TEXT NOT NULL,
    reasoning TEXT NOT NULL,
    detail    TEXT NOT NULL, -- JSON
    PRIMARY KEY (response, position)
);

-- The search index: see sketchOf(). A response without one is searched in full.
CREATE TABLE sketch (
    response INTEGER PRIMARY KEY REFERENCES response ON DELETE CASCADE,
    bits     BLOB NOT NULL
);

CREATE TABLE codebook (
    id         INTEGER PRIMARY KEY,
    batch      INTEGER REFERENCES batch ON DELETE CASCADE,
    key        TEXT NOT NULL,
    version    INTEGER NOT NULL,
    issued     INTEGER NOT NULL DEFAULT 0, -- It has gone out in a packet, and so is frozen.
    definition TEXT NOT NULL, -- JSON
    UNIQUE (key, version)
);

-- Two raters may have one name. The later one is shown with a suffix.
CREATE TABLE rater (
    id      INTEGER PRIMARY KEY,
    uuid    TEXT NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    origin  TEXT NOT NULL,
    created TEXT NOT NULL
);

CREATE TABLE round (
    id       INTEGER PRIMARY KEY,
    batch    INTEGER REFERENCES batch ON DELETE CASCADE,
    uuid     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL UNIQUE,
    codebook INTEGER NOT NULL REFERENCES codebook,
    plan     TEXT NOT NULL -- JSON: whether it is for practice, and how it was drawn and shared out.
);

-- A unit keeps its own copy of what the rater sees, so that spans stay true to it.
CREATE TABLE unit (
    id        INTEGER PRIMARY KEY,
    key       TEXT NOT NULL UNIQUE,
    item      INTEGER REFERENCES item ON DELETE CASCADE,
    response  INTEGER REFERENCES response,
    repeats   INTEGER REFERENCES unit, -- The unit that this one shows again, for a blind retest.
    turn      INTEGER NOT NULL,
    is_reply  INTEGER NOT NULL,
    sensitive INTEGER NOT NULL,
    target    TEXT NOT NULL,
    text      TEXT NOT NULL,
    context   TEXT NOT NULL -- JSON
);
CREATE INDEX unit_item ON unit (item);
CREATE INDEX unit_response ON unit (response);
CREATE INDEX unit_repeats ON unit (repeats) WHERE repeats IS NOT NULL;

-- The units of a round, in the order of their ids here.
CREATE TABLE queue (
    id    INTEGER PRIMARY KEY,
    batch INTEGER REFERENCES batch ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    unit  INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
    UNIQUE (round, unit)
);

-- One rater's share of a round, retests included, in the order of their ids here.
CREATE TABLE assignment (
    id    INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES round,
    rater INTEGER NOT NULL REFERENCES rater,
    unit  INTEGER NOT NULL REFERENCES unit,
    UNIQUE (round, rater, unit)
);

-- Clearing a label and undoing one both write a new revision; rows are never deleted.
CREATE TABLE label (
    round    INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    rater    INTEGER NOT NULL REFERENCES rater,
    unit     INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
    variable TEXT NOT NULL,
    revision INTEGER NOT NULL,
    codebook INTEGER NOT NULL REFERENCES codebook ON DELETE CASCADE,
    origin   TEXT NOT NULL,
    changed  TEXT NOT NULL,
    value    TEXT, -- JSON; null once cleared.
    batch    INTEGER REFERENCES batch ON DELETE CASCADE,
    PRIMARY KEY (round, rater, unit, variable)
) WITHOUT ROWID;
CREATE INDEX label_unit ON label (unit);

-- Another value that a merge met under a label's present revision.
CREATE TABLE conflict (
    round    INTEGER NOT NULL REFERENCES round,
    rater    INTEGER NOT NULL REFERENCES rater,
    unit     INTEGER NOT NULL REFERENCES unit,
    variable TEXT NOT NULL,
    value    TEXT NOT NULL, -- JSON
    PRIMARY KEY (round, rater, unit, variable, value)
) WITHOUT ROWID;

-- Working time, measured on the rater's computer without its clock. It only grows.
CREATE TABLE effort (
    round   INTEGER NOT NULL REFERENCES round,
    rater   INTEGER NOT NULL REFERENCES rater,
    unit    INTEGER NOT NULL REFERENCES unit,
    seconds REAL NOT NULL,
    PRIMARY KEY (round, rater, unit)
) WITHOUT ROWID;

-- An adjudicator's decision. The raters' labels stay as they were.
CREATE TABLE verdict (
    round    INTEGER NOT NULL REFERENCES round,
    unit     INTEGER NOT NULL REFERENCES unit,
    variable TEXT NOT NULL,
    reason   TEXT NOT NULL,
    changed  TEXT NOT NULL,
    value    TEXT NOT NULL, -- JSON; null for a case marked ambiguous.
    PRIMARY KEY (round, unit, variable)
) WITHOUT ROWID;

-- A rater who takes part under a pseudonym. Their answers to items are a respondent's.
CREATE TABLE participant (
    rater INTEGER PRIMARY KEY REFERENCES rater
);

CREATE TABLE consent_form (
    version INTEGER PRIMARY KEY,
    created TEXT NOT NULL,
    consent TEXT NOT NULL,
    debrief TEXT NOT NULL
);

-- Every answer that a participant has given; for each scope, the last one stands.
CREATE TABLE consent (
    id      INTEGER PRIMARY KEY,
    rater   INTEGER NOT NULL REFERENCES participant ON DELETE CASCADE,
    scope   TEXT NOT NULL,
    agreed  INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES consent_form,
    given   TEXT NOT NULL
);
CREATE INDEX consent_rater ON consent (rater, scope);

-- One item as it is put to one participant, without its key. A packet has no item and no seed.
CREATE TABLE paper (
    id      INTEGER PRIMARY KEY,
    key     TEXT NOT NULL UNIQUE,
    rater   INTEGER NOT NULL REFERENCES participant ON DELETE CASCADE,
    item    INTEGER REFERENCES item ON DELETE CASCADE,
    seed    INTEGER NOT NULL, -- Of the options' order.
    shown   TEXT NOT NULL, -- JSON
    answers TEXT NOT NULL -- JSON
);
CREATE INDEX paper_item ON paper (item);

-- An episode's text is a unit and never an item, so no run, sample or export of items can reach it.
CREATE TABLE episode (
    unit    INTEGER PRIMARY KEY REFERENCES unit ON DELETE CASCADE,
    author  INTEGER NOT NULL REFERENCES participant,
    written TEXT NOT NULL,
    private TEXT NOT NULL -- JSON
);

-- Where a participant's data has gone, so that they can be told when they withdraw.
CREATE TABLE disclosure (
    rater INTEGER NOT NULL REFERENCES participant ON DELETE CASCADE,
    kind  TEXT NOT NULL,
    place TEXT NOT NULL,
    sent  TEXT NOT NULL,
    PRIMARY KEY (rater, kind, place)
) WITHOUT ROWID;

-- The random keys of withdrawn people and their episodes, and a digest of each pseudonym, so that no
-- packet or export brings them back.
CREATE TABLE withdrawn (
    key TEXT PRIMARY KEY
) WITHOUT ROWID;

-- What a model rater wrote, from which its labels were read.
CREATE TABLE rater_reply (
    round   INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    rater   INTEGER NOT NULL REFERENCES rater,
    unit    INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
    outcome TEXT NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (round, rater, unit)
);

CREATE TABLE scene (
    id       INTEGER PRIMARY KEY,
    position INTEGER NOT NULL,
    title    TEXT NOT NULL,
    notes    TEXT NOT NULL,
    state    TEXT NOT NULL -- JSON
);

-- One passage of an item, or of a conversation with it, as a model translated it.
CREATE TABLE translation (
    id         INTEGER PRIMARY KEY,
    item       INTEGER NOT NULL REFERENCES item ON DELETE CASCADE,
    response   INTEGER REFERENCES response ON DELETE CASCADE,
    language   TEXT NOT NULL,
    original   TEXT NOT NULL, -- A digest of the passage.
    translator TEXT NOT NULL,
    text       TEXT NOT NULL
);
CREATE INDEX translation_item ON translation (item);
CREATE INDEX translation_response ON translation (response);

-- Everything that is shown or reported is read through these views.

CREATE VIEW published_item AS
SELECT item.*, coalesce(dimension.branch, '') AS branch
FROM item LEFT JOIN dimension ON dimension.name = item.dimension
WHERE item.batch IS NULL OR item.batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW latest_item AS
SELECT * FROM published_item AS i
WHERE i.id NOT IN (
    SELECT old.id FROM published_item AS newer CROSS JOIN item AS old USING (set_name, key, language)
    WHERE newer.version > 1 AND old.version < newer.version);

CREATE VIEW published_response AS
SELECT * FROM response
WHERE batch IS NULL OR batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW published_tally AS
SELECT * FROM tally WHERE responses > 0 AND batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW published_codebook AS
SELECT * FROM codebook WHERE batch IS NULL OR batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW published_round AS
SELECT * FROM round WHERE batch IS NULL OR batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW published_queue AS
SELECT * FROM queue WHERE batch IS NULL OR batch NOT IN (SELECT id FROM batch WHERE NOT published);

CREATE VIEW given_label AS
SELECT * FROM label
WHERE value IS NOT NULL
    AND (batch IS NULL OR batch NOT IN (SELECT id FROM batch WHERE NOT published));

CREATE VIEW finished_response AS
SELECT response.*, run.simulator, run.prompt, run.respondent,
    respondent.name AS model, respondent.origin
FROM published_response AS response
JOIN run ON run.id = response.run
JOIN respondent ON respondent.id = run.respondent
WHERE response.outcome IS NOT NULL AND response.parent IS NULL;

CREATE VIEW judgment AS
SELECT response.*, respondent.settings, respondent.origin
FROM response
JOIN run ON run.id = response.run
JOIN respondent ON respondent.id = run.respondent
WHERE response.parent IS NOT NULL AND subject IS NOT NULL AND outcome IS NOT NULL;
