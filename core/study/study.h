#pragma once

#include <QDateTime>

#include <optional>

namespace enteron {

using StudyId = qint64;

/// Stored as numbers: never reorder.
enum class StudyKind : std::uint8_t { Capsule, Colonoscopy };
enum class Integrity : std::uint8_t { Unknown, Whole, Truncated, Damaged };
enum class AnalysisState : std::uint8_t { Pending, Cancelled, Failed, Finished };

bool isIncomplete(Integrity integrity);
/// What the reader must know about an incomplete recording; empty for any other.
QString incompletenessNotice(Integrity integrity);

/// A video, a DICOM file or series, or a folder of images. It stays where it is and is known by its fingerprint.
struct Recording {
    QString path;
    QString fingerprint;
    /// Made by Enteron for practice.
    bool synthetic = false;
    /// Known once the recording has been read through.
    std::optional<int> frameCount;
    Integrity integrity = Integrity::Unknown;
    /// Of a DICOM series: its files in order, relative to the path. The worklist leaves them out.
    QStringList members;

    [[nodiscard]] QString displayName() const;
};

struct Study {
    StudyId id = 0;
    StudyKind kind = StudyKind::Capsule;
    /// Empty for a colonoscopy, whose stills are in the library.
    Recording recording;
    QDateTime importedAt;
    /// The frame at which the reader left off.
    int position = 0;
    AnalysisState analysis = AnalysisState::Pending;
    QString analysisFailure;
    /// The last signed version of the report; 0 if there is none.
    int signedVersion = 0;
    /// Something that the report shows has been edited since that version.
    bool amended = false;

    [[nodiscard]] bool isSigned() const { return signedVersion > 0 && !amended; }
};

QString researchUseNotice();
QString syntheticNotice();
QString identifyingNotice();

} // namespace enteron
