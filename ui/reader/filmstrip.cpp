#include "ui/reader/filmstrip.h"

#include "drawing/marks.h"
#include "drawing/style.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr int side = 62;
constexpr int margin = 4;
constexpr int barHeight = 3;

} // namespace

Filmstrip::Filmstrip(OpenStudy& study, Player& player) : m_study(study), m_player(player) {
    setObjectName("filmstrip");
    setAccessibleName(tr("Filmstrip"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(side + 2 * margin + barHeight + 1);
    connect(&player, &Player::frameShown, this, qOverload<>(&QWidget::update));
    connect(&study, &OpenStudy::trackChanged, this, qOverload<>(&QWidget::update));
    connect(&study, &OpenStudy::recordingChanged, this, [this] {
        if (m_study.frames() != nullptr) {
            connect(m_study.frames(), &FrameServer::frameArrived, this, [this](int frame) {
                if (std::abs(frame - m_player.target()) <= reach()) {
                    update();
                }
            });
        }
    });
}

int Filmstrip::reach() const {
    return std::min(FrameServer::neighbours, (width() / (side + margin) + 1) / 2);
}

QRect Filmstrip::cellOf(int offset) const {
    return {(width() - side) / 2 + offset * (side + margin), margin, side, side};
}

QPixmap Filmstrip::thumbnailOf(int frame) {
    if (!m_thumbnails.contains(frame)) {
        const std::optional<ServedFrame> served = m_study.frames()->cached(frame);
        if (!served || served->picture.isNull()) {
            return {};
        }
        // In two steps, since smooth scaling of a whole frame is slow.
        const QSize size = QSize(side, side) * devicePixelRatio();
        m_thumbnails[frame] = QPixmap::fromImage(served->picture.scaled(size * 2, Qt::KeepAspectRatio)
                                                     .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }
    return m_thumbnails[frame];
}

void Filmstrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const std::optional<int> shown = m_player.frame();
    if (!shown) {
        return;
    }
    std::erase_if(m_thumbnails, [&](const auto& entry) { return std::abs(entry.first - *shown) > reach(); });
    const ScoreTrack& track = m_study.track();
    for (int frame = std::max(0, *shown - reach()); frame <= std::min(m_study.frameCount() - 1, *shown + reach());
         ++frame) {
        const QRect cell = cellOf(frame - *shown);
        if (const QPixmap thumbnail = thumbnailOf(frame); thumbnail.isNull()) {
            painter.fillRect(cell, palette().window());
        } else {
            painter.drawPixmap(fitted(thumbnail.size(), cell).toRect(), thumbnail);
        }
        if (const PictureSummary* picture = track.at(frame); picture != nullptr && track.isSuspicious(*picture)) {
            painter.fillRect(cell.left(), cell.bottom() + 4, side, barHeight,
                             termColour(track.model.classes.value(picture->lesionClass)));
        }
    }
    painter.setPen(QPen(accentColour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(cellOf(0).adjusted(-1, -1, 0, 0));
}

void Filmstrip::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> shown = m_player.frame();
    const int offset = qRound((event->position().x() - width() / 2.0) / (side + margin));
    if (shown && std::abs(offset) <= reach()) {
        m_player.pause();
        m_player.seek(*shown + offset);
    }
}

} // namespace enteron
