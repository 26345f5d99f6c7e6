-- A padding column pushes the text and pictures behind it out of the table's own pages. SQLite moves rows between
-- those and leaves copies behind, which secure_delete does not wipe.

-- Those who have given their name at the start. Blind is whether they read blind.
CREATE TABLE reader (
    name TEXT PRIMARY KEY,
    last_seen TEXT NOT NULL,
    blind INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value ANY
) STRICT;

-- The key is the library's own. Patients are never merged on a name or a hospital's id.
CREATE TABLE patient (
    id INTEGER PRIMARY KEY,
    padding BLOB AS (zeroblob(4096)) STORED,
    name TEXT NOT NULL DEFAULT '',
    hospital_id TEXT NOT NULL DEFAULT '',
    birth_date TEXT,
    research_code TEXT
) STRICT;

-- AUTOINCREMENT, because a study's id is printed and must never come to mean another study. The archive keys are
-- JSON: the DICOM study's UID and what else an export must repeat.
CREATE TABLE study (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    patient_id INTEGER NOT NULL REFERENCES patient,
    kind INTEGER NOT NULL,
    imported_at TEXT NOT NULL,
    opened_at TEXT,
    padding BLOB AS (zeroblob(4096)) STORED,
    date TEXT,
    accession TEXT NOT NULL DEFAULT '',
    archive_keys TEXT NOT NULL,
    device TEXT NOT NULL DEFAULT '',
    capture_rate REAL CHECK (capture_rate > 0),
    frames_per_picture INTEGER CHECK (frames_per_picture > 0),
    clock_readings TEXT NOT NULL DEFAULT '[]',
    indication TEXT NOT NULL DEFAULT '',
    conclusion TEXT NOT NULL DEFAULT '',
    high_risk INTEGER,
    amended INTEGER NOT NULL DEFAULT 0,
    training_split TEXT CHECK (training_split IN ('train', 'val', 'test')),
    position INTEGER NOT NULL DEFAULT 0,
    analysis_state INTEGER NOT NULL DEFAULT 0,
    analysis_failure TEXT NOT NULL DEFAULT '',
    shown_run_id INTEGER REFERENCES run ON DELETE SET NULL,
    polyp_model_hash TEXT REFERENCES polyp_model
) STRICT;

-- The members of a DICOM series are its files, one on each line.
CREATE TABLE recording (
    id INTEGER PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    padding BLOB AS (zeroblob(4096)) STORED,
    path TEXT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    synthetic INTEGER NOT NULL,
    frame_count INTEGER,
    counted_repeats INTEGER CHECK (counted_repeats > 0),
    integrity INTEGER NOT NULL DEFAULT 0,
    members TEXT NOT NULL
) STRICT;
CREATE INDEX recording_by_study ON recording (study_id);

CREATE TABLE finding (
    id TEXT PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    term TEXT NOT NULL,
    grade TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    key_frame INTEGER NOT NULL,
    first_file_time REAL,
    last_file_time REAL,
    padding BLOB AS (zeroblob(4096)) STORED,
    note TEXT NOT NULL,
    origin TEXT NOT NULL,
    reader TEXT NOT NULL,
    model TEXT NOT NULL,
    CHECK (0 <= first_frame AND first_frame <= key_frame AND key_frame <= last_frame),
    FOREIGN KEY (study_id, key_frame) REFERENCES key_image
) STRICT;
CREATE INDEX finding_by_study ON finding (study_id);

-- In fractions of the upright picture.
CREATE TABLE mark (
    id INTEGER PRIMARY KEY,
    finding_id TEXT NOT NULL REFERENCES finding ON DELETE CASCADE,
    frame INTEGER NOT NULL,
    shape TEXT NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    width REAL NOT NULL,
    height REAL NOT NULL
) STRICT;
CREATE INDEX mark_by_finding ON mark (finding_id);

-- Lossless, and kept when its finding goes, so that undo can bring it back without the recording.
CREATE TABLE key_image (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    frame INTEGER NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    png BLOB NOT NULL,
    PRIMARY KEY (study_id, frame)
) STRICT;

CREATE TABLE decision (
    id TEXT PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    model_hash TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    class TEXT NOT NULL,
    verdict TEXT NOT NULL,
    finding TEXT NOT NULL
) STRICT;
CREATE INDEX decision_by_study ON decision (study_id);

-- The id is its kind.
CREATE TABLE landmark (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    frame INTEGER NOT NULL,
    reader TEXT NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- The report's forms. The id is the question's code.
CREATE TABLE answer (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    value TEXT NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- The id lists the findings that were compared, and kept those to report.
CREATE TABLE settlement (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    kept TEXT NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- Frames are listed as runs: 0-5,9-9.
CREATE TABLE tag (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    label TEXT NOT NULL,
    reader TEXT NOT NULL,
    frames TEXT NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- The id is the map's key and the cluster's number.
CREATE TABLE cluster_note (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    name TEXT NOT NULL,
    skipped INTEGER NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- What each reader has had on screen within the advised speed, as runs of frames.
CREATE TABLE coverage (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    reader TEXT NOT NULL,
    frames TEXT NOT NULL,
    PRIMARY KEY (study_id, reader)
) STRICT;

-- A picture for the report that is no frame. It is never changed, and an answer names the one in use.
CREATE TABLE figure (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    id TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    png BLOB NOT NULL,
    PRIMARY KEY (study_id, id)
) STRICT;

-- Never changed. Content is the JSON of all that the report says but its pictures and the scores of its run.
CREATE TABLE signed_report (
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    version INTEGER NOT NULL,
    reader TEXT NOT NULL,
    time TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    content TEXT NOT NULL,
    pdf BLOB NOT NULL,
    PRIMARY KEY (study_id, version)
) STRICT;

-- Only ever appended to. Before and after are JSON and hold the parts of the reading that changed. Signing and blind
-- reading are logged here too, and change nothing. Leaving blind mode has no study if none was read blind.
CREATE TABLE edit (
    id INTEGER PRIMARY KEY,
    study_id INTEGER REFERENCES study ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('edit', 'undo', 'redo', 'signed', 'read_blind', 'left_blind')),
    reader TEXT NOT NULL,
    time TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    before TEXT NOT NULL,
    after TEXT NOT NULL
) STRICT;
CREATE INDEX edit_by_study ON edit (study_id, id, kind);

CREATE TABLE run (
    id INTEGER PRIMARY KEY,
    recording_id INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
    model_hash TEXT NOT NULL,
    precision TEXT NOT NULL,
    model_name TEXT NOT NULL,
    classes TEXT NOT NULL,
    threshold REAL NOT NULL,
    complete INTEGER NOT NULL DEFAULT 0,
    unfamiliar_share REAL NOT NULL DEFAULT 0,
    UNIQUE (recording_id, model_hash, precision)
) STRICT;

-- Little-endian. Pictures holds, for each distinct picture, its number of frames (int32), status (uint8), colour
-- (uint32) and, if scored, a float32 probability for each class. Logits (float32) and features (float16) hold a row
-- for each scored picture.
CREATE TABLE score_chunk (
    run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    pictures BLOB NOT NULL,
    logits BLOB NOT NULL,
    features BLOB NOT NULL,
    PRIMARY KEY (run_id, first_frame)
) STRICT;

-- Little-endian, with an entry for each scored picture: its first and last frame (int32), its position (3 float32), its
-- cluster (int32) and its distance from the cluster's mean (float32).
CREATE TABLE feature_map (
    run_id INTEGER PRIMARY KEY REFERENCES run ON DELETE CASCADE,
    key TEXT NOT NULL,
    dimensions INTEGER NOT NULL,
    pictures BLOB NOT NULL,
    positions BLOB NOT NULL,
    clusters BLOB NOT NULL,
    distances BLOB NOT NULL
) STRICT;

CREATE TABLE still (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    padding BLOB AS (zeroblob(4096)) STORED,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    thumbnail BLOB NOT NULL,
    encoded BLOB NOT NULL,
    UNIQUE (study_id, id)
) STRICT;
CREATE INDEX still_by_content ON still (sha256);

-- The clinician's fields are stable codes or typed text, and empty until stated.
CREATE TABLE polyp (
    id TEXT PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    number INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    padding BLOB AS (zeroblob(4096)) STORED,
    segment TEXT NOT NULL,
    size_mm TEXT NOT NULL,
    paris TEXT NOT NULL,
    nice TEXT NOT NULL,
    call TEXT NOT NULL,
    confidence TEXT NOT NULL,
    "action" TEXT NOT NULL,
    jar TEXT NOT NULL,
    histology TEXT NOT NULL,
    dysplasia TEXT NOT NULL,
    call_frozen INTEGER NOT NULL,
    vote_was_visible INTEGER,
    UNIQUE (study_id, id),
    UNIQUE (study_id, number)
) STRICT;

-- Both keys hold the study, so a polyp cannot span examinations. The box is in fractions, and empty if there is none.
CREATE TABLE polyp_image (
    id TEXT PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    still_id INTEGER NOT NULL,
    polyp_id TEXT,
    x REAL NOT NULL,
    y REAL NOT NULL,
    width REAL NOT NULL,
    height REAL NOT NULL,
    mode TEXT NOT NULL,
    focus TEXT NOT NULL,
    left_out INTEGER NOT NULL,
    FOREIGN KEY (study_id, still_id) REFERENCES still (study_id, id),
    FOREIGN KEY (study_id, polyp_id) REFERENCES polyp (study_id, id) DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX polyp_image_by_study ON polyp_image (study_id);
CREATE INDEX polyp_image_by_still ON polyp_image (still_id);

CREATE TABLE polyp_model (
    hash TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    benign_cutoff REAL NOT NULL
) STRICT;

-- The key names the still and the box. Evidence (over the region x, y, width, height) and feature are float16.
CREATE TABLE image_score (
    still_id INTEGER NOT NULL REFERENCES still ON DELETE CASCADE,
    model_hash TEXT NOT NULL REFERENCES polyp_model,
    score_key TEXT NOT NULL,
    quality INTEGER NOT NULL,
    probability REAL NOT NULL,
    trained_on INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    width REAL NOT NULL,
    height REAL NOT NULL,
    evidence_columns INTEGER NOT NULL,
    evidence BLOB NOT NULL,
    feature BLOB NOT NULL,
    PRIMARY KEY (still_id, model_hash, score_key)
) STRICT;
