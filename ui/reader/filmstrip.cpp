#include "ui/reader/filmstrip.h"

#include "drawing/marks.h"
#include "drawing/style.h"
#include "ui/common/theme.h"

#include <QMouseEvent>

#include <ranges>

namespace enteron {
namespace {

constexpr int side = 62;
constexpr int margin = 4;
constexpr int barHeight = 3;

} // namespace

Filmstrip::Filmstrip(OpenStudy& study, Player& player) : m_study(study), m_player(player) {
    setObjectName("filmstrip");
    setAccessibleName(tr("Filmstrip"));
    setPalette(paletteOf(Theme::Dark));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(side + 2 * margin + barHeight + 1);
    connect(&player, &Player::frameShown, this, qOverload<>(&QWidget::update));
    connect(&study, &OpenStudy::trackChanged, this, qOverload<>(&QWidget::update));
    connect(&study, &OpenStudy::recordingChanged, this, [this] {
        if (m_study.frames() != nullptr) {
            connect(m_study.frames(), &FrameServer::frameArrived, this, [this](int frame) {
                if (std::ranges::any_of(std::views::iota(-reach(), reach() + 1),
                                        [&](int offset) { return frameAt(offset) == frame; })) {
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

std::optional<int> Filmstrip::frameAt(int offset) const {
    const std::vector<int>& frames = m_player.surroundings();
    const auto place = std::ranges::lower_bound(frames, m_player.target()) - frames.begin() + offset;
    return place >= 0 && place < std::ssize(frames) ? std::optional(frames[place]) : std::nullopt;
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
    if (!m_player.frame()) {
        return;
    }
    const FrameRange shown{frameAt(-reach()).value_or(0), frameAt(reach()).value_or(m_study.frameCount())};
    std::erase_if(m_thumbnails, [&](const auto& entry) { return !shown.contains(entry.first); });
    const ScoreTrack& track = m_study.track();
    for (int offset = -reach(); offset <= reach(); ++offset) {
        const int frame = frameAt(offset).value_or(-1);
        if (frame < 0) {
            continue;
        }
        const QRect cell = cellOf(offset);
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
    m_player.pause();
    m_draggedX = event->position().x();
    m_hasJogged = false;
}

void Filmstrip::mouseMoveEvent(QMouseEvent* event) {
    if (const auto pictures = static_cast<int>((m_draggedX - event->position().x()) / (side + margin)); pictures != 0) {
        m_draggedX -= pictures * (side + margin);
        m_hasJogged = true;
        m_player.step(pictures);
    }
}

void Filmstrip::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> frame = frameAt(qRound((event->position().x() - width() / 2.0) / (side + margin)));
    if (frame && !m_hasJogged) {
        m_player.jumpTo(*frame);
    }
}

} // namespace enteron
