#include "ui/reader/frame_captions.h"

#include "drawing/style.h"
#include "study/reading_pace.h"
#include "study/terms.h"
#include "ui/common/theme.h"

namespace enteron {
namespace {

struct Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)
};

/// Each line on a dark ground, as it may lie on a picture.
void paintLines(QPainter& painter, QRectF area, Qt::Alignment corner, QStringList lines, QColor colour) {
    lines.removeAll(QString());
    painter.setPen(colour);
    for (const QString& line : lines) {
        const QRectF bounds = painter.boundingRect(area, line, QTextOption(corner));
        painter.fillRect(bounds.adjusted(-4, -1, 4, 1), QColor(0, 0, 0, 215));
        painter.drawText(bounds, line);
        area.translate(0, (corner.testFlag(Qt::AlignTop) ? 1 : -1) * (bounds.height() + 2));
    }
}

QString modelText(const OpenStudy& study, int frame) {
    if (study.isBlind()) {
        return Captions::tr("Reading blind");
    }
    const PictureSummary* picture = study.track().at(frame);
    if (picture == nullptr) {
        return Captions::tr("Not analysed");
    }
    if (picture->status != PictureStatus::Scored) {
        return Captions::tr("The model cannot assess this frame");
    }
    const QString suspicion = QLocale().toString(picture->suspicion, 'f', 2);
    return study.track().isSuspicious(*picture)
               ? Captions::tr("Model suggests: %1 %2")
                     .arg(termName(study.track().model.classes.value(picture->lesionClass)), suspicion)
               : Captions::tr("Model's suspicion %1").arg(suspicion);
}

QStringList playbackNotes(const OpenStudy& study, const Player& player) {
    QStringList notes;
    if (const int shown = player.skipped().restOf(study.frameCount()).count(); shown < study.frameCount()) {
        notes << Captions::tr("Playing skips %1 frames").arg(countText(study.frameCount() - shown));
    }
    if (player.speed() > advisedSpeed(player.picturesOnScreen())) {
        notes << Captions::tr("Too fast to count as read");
    }
    return notes;
}

} // namespace

void paintFrameCaptions(QPainter& painter, const QRect& area, const QPalette& palette, const OpenStudy& study,
                        const Player& player, QStringList notes) {
    const Tile current = player.current();
    QStringList marked;
    for (const Landmark& landmark : study.reading().landmarks) {
        marked << (current.picture.contains(landmark.frame) ? nameOf(landmark.kind) : QString());
    }
    for (const Finding& finding : study.reading().findings) {
        if (finding.frames.overlaps(current.picture)) {
            marked << Captions::tr("Finding: %1").arg(finding.title());
        }
    }
    QStringList quiet{modelText(study, current.frame)};
    for (const Tag& tag : study.reading().tags) {
        quiet << (tag.frames.contains(current.frame) ? Captions::tr("Tagged: %1").arg(termName(tag.label)) : QString());
    }
    notes << playbackNotes(study, player)
          << (study.study().recording.synthetic ? study.study().recording.displayName() : QString());
    paintLines(painter, area, Qt::AlignTop | Qt::AlignRight, marked, accentColour);
    paintLines(painter, area, Qt::AlignBottom | Qt::AlignRight, quiet, palette.color(QPalette::PlaceholderText));
    paintLines(painter, area, Qt::AlignBottom | Qt::AlignLeft, notes, warningColour(palette));
}

void paintTileCaption(QPainter& painter, const QRectF& cell, const ScoreTrack& track, int frame) {
    const PictureSummary* picture = track.at(frame);
    const bool isSuspicious = picture != nullptr && track.isSuspicious(*picture);
    const QString className = isSuspicious ? track.model.classes.value(picture->lesionClass) : QString();
    painter.save();
    painter.setFont(productFont(11));
    paintLines(painter, cell.adjusted(6, 3, 0, 0), Qt::AlignTop | Qt::AlignLeft,
               {isSuspicious ? countText(frame) + " · " + termName(className) + u'?' : countText(frame)},
               isSuspicious ? termColour(className) : QColor(0xb8, 0xbe, 0xc4));
    painter.restore();
}

} // namespace enteron
