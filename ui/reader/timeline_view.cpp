#include "ui/reader/timeline_view.h"

#include "drawing/style.h"
#include "exchange/signing.h"
#include "ui/common/theme.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr int sideMargin = 14;
constexpr int plotHeight = 72;
constexpr int legendHeight = 22;

} // namespace

TimelineView::TimelineView(OpenStudy& study, Player& player) : m_study(study), m_player(player) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setPalette(paletteOf(Theme::Dark));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(plotHeight + legendHeight);
    setMouseTracking(true);
    connect(&player, &Player::targetChanged, this, &TimelineView::followPlayer);
    for (const auto change : {&OpenStudy::readingChanged, &OpenStudy::trackChanged, &OpenStudy::recordingChanged,
                              &OpenStudy::selectionChanged}) {
        connect(&study, change, this, &TimelineView::redraw);
    }
    m_readDelay.setSingleShot(true);
    m_readDelay.setInterval(400);
    connect(&m_readDelay, &QTimer::timeout, this, &TimelineView::redraw);
    connect(&study, &OpenStudy::readChanged, this, [this] {
        if (!m_readDelay.isActive()) {
            m_readDelay.start();
        }
    });
    connect(&study, &OpenStudy::thumbnailArrived, this, &TimelineView::showPreview);
}

TimelineScale TimelineView::scale() const {
    return {.left = sideMargin,
            .width = width() - 2.0 * sideMargin,
            .frames = m_zoomed.value_or(FrameRange{0, m_study.frameCount() - 1})};
}

void TimelineView::showFrames(FrameRange frames) {
    m_zoomed = frames.count() < m_study.frameCount() ? std::optional(frames) : std::nullopt;
    update();
}

void TimelineView::zoom(qreal factor) {
    showFrames(scale().zoomed(factor, scale().centreOf(m_player.target()), m_study.frameCount()));
}

void TimelineView::followPlayer() {
    if (m_zoomed && !m_zoomed->contains(m_player.target())) {
        const int count = m_zoomed->count();
        const int first = std::max(0, std::min(m_player.target() - count / 2, m_study.frameCount() - count));
        showFrames({first, first + count - 1});
    }
    update();
}

void TimelineView::redraw() {
    m_backdrop = {};
    update();
}

void TimelineView::drawBackdrop() {
    const TimelineScale shown = scale();
    const Reading& reading = m_study.reading();
    m_backdropFrames = shown.frames;
    m_backdrop = QPixmap(size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(palette().color(QPalette::Base));
    QPainter painter(&m_backdrop);
    painter.setFont(productFont(11));
    paintFrames(painter, {shown.left, 14, shown.width, 9}, m_study.selection(), shown.frames, 1, accentColour);
    paintTimeline(painter, {shown.left, 0, shown.width, plotHeight}, m_study.track(),
                  {reading.findings, reading.landmarks,
                   TransitTimes(reading, m_study.study().recording.frameCount).tertileStarts(), m_study.read()},
                  shown.frames,
                  {.background = palette().color(QPalette::Window),
                   .quiet = palette().color(QPalette::Mid),
                   .text = palette().color(QPalette::Text),
                   .read = palette().color(QPalette::PlaceholderText)});
    paintLegend(painter, {sideMargin, plotHeight, width() - 2 * sideMargin, legendHeight});
}

void TimelineView::paintLegend(QPainter& painter, const QRect& row) const {
    const ScoreTrack& track = m_study.track();
    const bool allScored = track.complete && track.framesWith(PictureStatus::Scored) == track.frameCount();
    QStringList notes{m_zoomed ? tr("Showing %1").arg(CapsuleClock().position(*m_zoomed)) : QString(),
                      m_study.selection().isEmpty() ? QString() : tr("Blue: selected on the map"),
                      allScored ? QString() : tr("Hatched: not analysed"), tr("Triangles: findings"),
                      tr("Grey line: read, %1").arg(shareText(m_study.read().count(), m_study.frameCount()))};
    notes.removeAll(QString());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    QRect taken;
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, notes.join(" · "), &taken);
    if (!m_study.isBlind()) {
        const QRect rest = row.adjusted(0, 0, -taken.width() - 12, 0);
        painter.drawText(row, Qt::AlignVCenter, tr("Model's suspicion"), &taken);
        paintTimelineLegend(painter, rest.adjusted(taken.width() + 12, 0, 0, 0), track);
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (m_backdrop.size() != size() * devicePixelRatio() || m_backdropFrames != scale().frames) {
        drawBackdrop();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    const qreal x = scale().centreOf(std::min(m_player.target(), m_study.frameCount() - 1));
    painter.fillRect(QRectF(x - 2, 0, 4, plotHeight + 2), QColor(0, 0, 0, 140));
    painter.fillRect(QRectF(x - 1, 0, 2, plotHeight + 2), Qt::white);
}

void TimelineView::showPreview() {
    if (m_hoveredX) {
        const int frame = scale().frameAt(*m_hoveredX);
        m_preview.show(m_study.thumbnail(frame), m_study.reading().details.clock.position(frame), {*m_hoveredX, 8});
    } else {
        m_preview.hide();
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const bool scrubs = event->buttons() != Qt::NoButton;
    m_hoveredX = scrubs ? std::nullopt : std::optional(event->pos().x());
    showPreview();
    if (scrubs) {
        m_player.jumpTo(scale().frameAt(event->position().x()));
    }
}

void TimelineView::leaveEvent(QEvent* /*event*/) {
    m_hoveredX.reset();
    showPreview();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    showFrames(scale().zoomed(std::pow(1.003, event->angleDelta().y()), event->position().x(), m_study.frameCount()));
    showPreview();
}

} // namespace enteron
