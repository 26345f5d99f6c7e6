#pragma once

#include "study/frame_set.h"

#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

namespace enteron {

enum class MarkShape : std::uint8_t { Box, Ellipse, Arrow };

struct Mark {
    int frame = 0;
    /// In fractions of the upright picture. An arrow points from x, y across the width and height, which may be
    /// negative.
    QRectF box;
    MarkShape shape = MarkShape::Box;

    /// On one of these frames, and inside the picture.
    [[nodiscard]] bool liesWithin(FrameRange frames) const {
        const QRectF picture(QPointF(-1e-6, -1e-6), QPointF(1.000001, 1.000001));
        return frames.contains(frame) && !box.isNull() && picture.contains(box.topLeft()) &&
               picture.contains(box.bottomRight());
    }

    bool operator==(const Mark&) const = default;
};

enum class FindingOrigin : std::uint8_t { Drawn, AcceptedSuggestion, Imported };

/// What a reader says is there. The model never makes one.
struct Finding {
    QString id;
    QString term;
    /// Saurin's bleeding potential, "P0" to "P2"; empty until stated.
    QString grade;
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

    [[nodiscard]] std::vector<Mark> marksOn(FrameRange picture) const;
    /// "Angiectasia, P2".
    [[nodiscard]] QString title() const;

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

/// One reader's label on frames in bulk, for training. It never appears in a report.
struct Tag {
    QString id;
    /// A term, or normalTag.
    QString label;
    QString reader;
    FrameSet frames;

    bool operator==(const Tag&) const = default;
};

/// The stable codes of the library and the exports. An unknown code gives the first value.
QString codeOf(MarkShape shape);
MarkShape shapeOf(const QString& code);
FindingOrigin originOf(const QString& code);
QString codeOf(FindingOrigin origin);
QString codeOf(Verdict verdict);

QString newId();

} // namespace enteron
