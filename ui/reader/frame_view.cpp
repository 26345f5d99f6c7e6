#include "ui/reader/frame_view.h"

#include "drawing/style.h"
#include "ui/common/theme.h"
#include "ui/reader/frame_captions.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr qreal lineWidth = 2;
constexpr int captionMargin = 12;
constexpr qreal smallestMark = 5;
constexpr qreal pixelsPerJog = 10;

} // namespace

FrameView::FrameView(OpenStudy& study, Player& player) : m_study(study), m_player(player) {
    setObjectName("frameView");
    setAccessibleName(tr("Frame"));
    setPalette(paletteOf(Theme::Dark));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);

    // At once, because updates are merged and a frame would go unseen.
    connect(&player, &Player::frameShown, this, [this] {
        m_draft.reset();
        m_patience.stop();
        takeTiles();
        repaint();
    });
    connect(&player, &Player::targetChanged, this, [this] {
        if (m_player.frame() != m_player.target()) {
            m_patience.start();
        }
    });
    connect(&player, &Player::playbackChanged, this, qOverload<>(&QWidget::update));
    connect(&m_patience, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(this, &FrameView::displayChanged, this, [this] {
        takeTiles();
        update();
    });
    for (const auto change : {&OpenStudy::readingChanged, &OpenStudy::recordingChanged}) {
        connect(&study, change, this, qOverload<>(&QWidget::update));
    }
}

void FrameView::takeTiles() {
    m_pictures.clear();
    std::map<int, QImage> originals;
    for (const Tile& tile : m_player.tiles()) {
        m_pictures.push_back(m_showsOriginal ? tile.served.picture : adjusted(tile.served.picture, m_adjustment));
        originals[tile.frame] = tile.served.picture;
    }
    m_layout.count = std::max(m_player.picturesOnScreen(), static_cast<int>(m_pictures.size()));
    if (const QImage picture = m_player.current().served.picture; !picture.isNull()) {
        m_layout.picture = picture.size();
    }
    if (m_heatMaps != nullptr) {
        m_heatMaps->request(originals);
    }
}

void FrameView::resizeEvent(QResizeEvent* /*event*/) {
    m_layout.area = QRectF(rect()).adjusted(2, 2, -2, -2);
}

QRectF FrameView::pictureArea() const {
    const std::vector<Tile>& tiles = m_player.tiles();
    return m_layout.pictureArea(
        static_cast<int>(std::ranges::find(tiles, m_player.frame(), &Tile::frame) - tiles.begin()));
}

void FrameView::setShape(std::optional<MarkShape> shape) {
    m_shape = shape;
    setCursor(shape ? Qt::CrossCursor : Qt::ArrowCursor);
    Q_EMIT displayChanged();
}

void FrameView::setAdjustment(const DisplayAdjustment& adjustment) {
    constexpr int most = DisplayAdjustment::most;
    m_adjustment = {std::clamp(adjustment.brightness, -most, most), std::clamp(adjustment.contrast, -most, most),
                    std::clamp(adjustment.sharpness, 0, most), adjustment.enhancesRed};
    m_showsOriginal = false;
    Q_EMIT displayChanged();
}

void FrameView::toggleOriginal() {
    m_showsOriginal = !m_showsOriginal || isZoomed() || showsHeatMaps();
    m_layout.zoomTo(1, {});
    showHeatMaps(nullptr);
}

void FrameView::nextZoom() {
    m_layout.zoomTo(m_layout.zoom < 4 ? 2 * m_layout.zoom : 1, m_layout.cell(0).center());
    Q_EMIT displayChanged();
}

void FrameView::showHeatMaps(HeatMaps* heatMaps) {
    m_heatMaps = heatMaps;
    Q_EMIT displayChanged();
}

QStringList FrameView::displayNotes() const {
    return {m_adjustment != DisplayAdjustment() && !m_showsOriginal ? tr("Adjusted view (0: original)") : QString(),
            isZoomed() ? tr("Zoomed: does not count as read") : QString(),
            showsHeatMaps() ? tr("Green: where the model looks") : QString()};
}

void FrameView::paintTile(QPainter& painter, int index) const {
    const Tile& tile = m_player.tiles().at(index);
    const QRectF cell = m_layout.cell(index);
    const QImage& picture = m_pictures.at(index);
    const QRectF area = fitted(picture.size(), m_layout.pictureArea(index));
    painter.setClipRect(cell.toAlignedRect());
    if (picture.isNull()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(cell, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This frame is unreadable.\n%1").arg(tile.served.error));
    } else {
        painter.drawImage(area, picture);
    }
    if (const HeatMap* heat = showsHeatMaps() ? m_heatMaps->of(tile.frame) : nullptr) {
        paintHeatMap(painter, *heat, area);
    }
    for (const Finding& finding : m_study.reading().findings) {
        for (const Mark& mark : finding.marksOn(tile.picture)) {
            paintMark(painter, mark, area, lineWidth);
        }
    }
    if (m_draft && m_draft->frame == tile.frame) {
        paintMark(painter, *m_draft, area, lineWidth);
    }
    painter.setClipping(false);
    if (m_layout.count > 1) {
        paintTileCaption(painter, cell, m_study.track(), tile.frame);
        if (tile.frame == m_player.frame() && m_player.playDirection() == 0) {
            painter.setPen(QPen(accentColour, lineWidth));
            painter.drawRect(cell);
        }
    }
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const std::optional<int> frame = m_player.frame();
    for (int index = 0; index < std::ssize(m_pictures); ++index) {
        paintTile(painter, index);
    }
    QString wait = frame ? QString() : tr("Opening the recording…");
    if (!m_study.recordingFailure().isEmpty()) {
        wait = m_study.recordingFailure();
    } else if (m_study.source() && frame != m_player.target() && !m_patience.isActive()) {
        wait = tr("Reading the recording up to frame %1…")
                   .arg(countText(std::min(m_player.target(), m_study.frameCount() - 1)));
    }
    if (!wait.isEmpty()) {
        painter.fillRect(rect(), QColor(0, 0, 0, 170));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect().adjusted(width() / 6, 0, -width() / 6, 0), Qt::AlignCenter | Qt::TextWordWrap, wait);
    } else if (frame) {
        paintFrameCaptions(painter, rect().marginsRemoved(QMargins() + captionMargin), palette(), m_study, m_player,
                           displayNotes());
        Q_EMIT painted(*frame);
    }
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    m_dragged = event->position();
    const int index = m_layout.cellAt(event->position()).value_or(m_layout.count);
    if (event->button() == Qt::LeftButton && index < std::ssize(m_pictures)) {
        const int frame = m_player.tiles()[index].frame;
        m_player.jumpTo(frame);
        if (m_shape && !m_player.current().served.picture.isNull()) {
            m_draft = {frame, QRectF(fractionOf(event->position(), pictureArea()), QSizeF(0, 0)), *m_shape};
        }
    }
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_dragged;
    if (m_draft) {
        m_draft->box.setBottomRight(fractionOf(event->position(), pictureArea()));
        update();
    } else if (isZoomed()) {
        m_layout.pan(moved);
        m_dragged = event->position();
        update();
    } else if (const auto pictures = static_cast<int>(moved.x() / pixelsPerJog);
               pictures != 0 && (!m_shape || !event->buttons().testFlag(Qt::LeftButton))) {
        m_dragged.rx() += pictures * pixelsPerJog;
        m_player.step(pictures);
    }
}

void FrameView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_draft || event->button() != Qt::LeftButton) {
        return;
    }
    Mark mark = *m_draft;
    m_draft.reset();
    update();
    mark.box.setBottomRight(fractionOf(event->position(), pictureArea()));
    const QRectF extent = onPicture(mark.box, pictureArea());
    const auto [least, most] = std::minmax({extent.width(), extent.height()});
    if (mark.shape == MarkShape::Arrow ? most >= 2 * smallestMark : least >= smallestMark) {
        mark.box = mark.shape == MarkShape::Arrow ? mark.box : mark.box.normalized();
        Q_EMIT drawn(mark);
    }
}

void FrameView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_layout.zoomTo(m_layout.zoom * std::pow(1.002, event->angleDelta().y()), event->position());
        Q_EMIT displayChanged();
        return;
    }
    m_wheelAngle -= event->angleDelta().y();
    m_player.step(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep * m_player.picturesOnScreen());
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace enteron
