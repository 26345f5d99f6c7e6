#include "ui/reader/timeline_view.h"

#include "drawing/style.h"

#include <QHelpEvent>
#include <QToolTip>

namespace enteron {
namespace {

constexpr int sideMargin = 14;
constexpr int plotHeight = 58;
constexpr int legendHeight = 22;

} // namespace

TimelineView::TimelineView(OpenStudy& study, Player& player) : m_study(study), m_player(player) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(plotHeight + legendHeight);
    connect(&player, &Player::targetChanged, this, qOverload<>(&QWidget::update));
    for (const auto change : {&OpenStudy::readingChanged, &OpenStudy::trackChanged, &OpenStudy::recordingChanged}) {
        connect(&study, change, this, [this] {
            m_backdrop = {};
            update();
        });
    }
}

TimelineScale TimelineView::scale() const {
    return {.left = sideMargin, .width = width() - 2.0 * sideMargin, .frameCount = m_study.frameCount()};
}

void TimelineView::drawBackdrop() {
    const TimelineScale frames = scale();
    m_backdropFrames = frames.frameCount;
    m_backdrop = QPixmap(size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(palette().color(QPalette::Base));
    QPainter painter(&m_backdrop);
    paintTimeline(painter, {frames.left, 0, frames.width, plotHeight}, m_study.track(), m_study.reading().findings,
                  frames.frameCount,
                  {.background = palette().color(QPalette::Window),
                   .quiet = palette().color(QPalette::Mid),
                   .text = palette().color(QPalette::Text)});
    paintLegend(painter, {sideMargin, plotHeight, width() - 2 * sideMargin, legendHeight});
}

void TimelineView::paintLegend(QPainter& painter, const QRect& row) const {
    const ScoreTrack& track = m_study.track();
    painter.setFont(productFont(11));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    QRect title;
    painter.drawText(row, Qt::AlignVCenter, tr("Model's suspicion"), &title);
    paintTimelineLegend(painter, row.adjusted(title.width() + 12, 0, 0, 0), track);
    const bool allScored = track.complete && track.framesWith(PictureStatus::Scored) == track.frameCount();
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                     allScored ? tr("Triangles: your findings")
                               : tr("Hatched: not analysed · Triangles: your findings"));
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (m_backdrop.size() != size() * devicePixelRatio() || m_backdropFrames != m_study.frameCount()) {
        drawBackdrop();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    const qreal x = scale().centreOf(std::min(m_player.target(), m_backdropFrames - 1));
    painter.fillRect(QRectF(x - 2, 0, 4, plotHeight + 2), QColor(0, 0, 0, 140));
    painter.fillRect(QRectF(x - 1, 0, 2, plotHeight + 2), Qt::white);
}

bool TimelineView::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), m_study.reading().details.clock.position(scale().frameAt(help->x())),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    m_player.pause();
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    m_player.seek(scale().frameAt(event->position().x()));
}

} // namespace enteron
