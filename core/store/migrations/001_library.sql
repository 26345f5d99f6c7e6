CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value ANY
) STRICT;

-- The key is the library's own. Patients are never merged on a name or a hospital's id.
CREATE TABLE patient (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    hospital_id TEXT NOT NULL DEFAULT '',
    birth_date TEXT
) STRICT;

-- AUTOINCREMENT, because a study's id is printed and must never come to mean another study.
CREATE TABLE study (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    patient_id INTEGER NOT NULL REFERENCES patient,
    imported_at TEXT NOT NULL,
    date TEXT,
    device TEXT NOT NULL DEFAULT '',
    capture_rate REAL CHECK (capture_rate > 0),
    frames_per_picture INTEGER NOT NULL DEFAULT 1 CHECK (frames_per_picture > 0),
    indication TEXT NOT NULL DEFAULT '',
    conclusion TEXT NOT NULL DEFAULT '',
    reader_name TEXT NOT NULL DEFAULT '',
    position INTEGER NOT NULL DEFAULT 0,
    analysis_state INTEGER NOT NULL DEFAULT 0,
    analysis_failure TEXT NOT NULL DEFAULT '',
    shown_run_id INTEGER REFERENCES run ON DELETE SET NULL
) STRICT;

CREATE TABLE recording (
    id INTEGER PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    path TEXT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    synthetic INTEGER NOT NULL,
    frame_count INTEGER,
    integrity INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX recording_by_study ON recording (study_id);

CREATE TABLE finding (
    id TEXT PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    term TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    key_frame INTEGER NOT NULL,
    first_file_time REAL,
    last_file_time REAL,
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
    finding_id TEXT NOT NULL
) STRICT;
CREATE INDEX decision_by_study ON decision (study_id);

-- Only ever appended to. Before and after are JSON and hold the parts of the reading that changed.
CREATE TABLE edit (
    id INTEGER PRIMARY KEY,
    study_id INTEGER NOT NULL REFERENCES study ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('edit', 'undo', 'redo')),
    reader TEXT NOT NULL,
    time TEXT NOT NULL,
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
