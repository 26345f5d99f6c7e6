#pragma once

#include "study/frame_range.h"

#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

namespace enteron {

struct Mark {
    int frame = 0;
    /// In fractions of the upright picture.
    QRectF box;

    bool operator==(const Mark&) const = default;
};

enum class FindingOrigin : std::uint8_t { Drawn, AcceptedSuggestion };

/// What a reader says is there. The model never makes one.
struct Finding {
    QString id;
    QString term;
    FrameRange frames;
    /// The frame that the report shows; always within `frames`.
    int keyFrame = 0;
    /// The file's own timestamps of both ends, in seconds, where it has them.
    std::optional<double> firstFileTime;
    std::optional<double> lastFileTime;
    std::vector<Mark> marks;
    QString note;
    FindingOrigin origin = FindingOrigin::Drawn;
    QString reader;
    /// The version of the model whose suggestion was accepted.
    QString model;

    [[nodiscard]] std::vector<QRectF> boxesOn(int frame) const;

    bool operator==(const Finding&) const = default;
};

enum class Verdict : std::uint8_t { Accepted, Rejected };

/// A reader's answer to one model's suggestion.
struct Decision {
    QString id;
    QString modelHash;
    FrameRange frames;
    QString className;
    Verdict verdict = Verdict::Rejected;
    /// Of an accepted suggestion.
    QString findingId;

    bool operator==(const Decision&) const = default;
};

/// The stable codes of the library and the exports.
QString codeOf(FindingOrigin origin);
QString codeOf(Verdict verdict);

QString newId();

} // namespace enteron
