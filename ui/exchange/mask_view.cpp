#include "ui/exchange/mask_view.h"

#include "drawing/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace enteron {

MaskView::MaskView() {
    setAccessibleName(tr("Preview"));
    setCursor(Qt::CrossCursor);
    setMinimumSize(420, 420);
}

void MaskView::showPicture(const QImage& picture, const std::vector<QRectF>& masks, const QString& text) {
    m_picture = picture;
    m_masks = masks;
    m_text = text;
    update();
}

QRectF MaskView::pictureArea() const {
    QRectF area({}, QSizeF(m_picture.size()).scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return m_picture.isNull() ? QRectF() : area;
}

QTransform MaskView::onScreen() const {
    const QRectF area = pictureArea();
    return {area.width(), 0, 0, area.height(), area.left(), area.top()};
}

void MaskView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_picture.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_text);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureArea(), m_picture);
    painter.setPen(accentColour);
    painter.setBrush(Qt::black);
    for (const QRectF& mask : m_masks) {
        painter.drawRect(onScreen().mapRect(mask));
    }
    if (!m_dragged.isNull()) {
        painter.drawRect(m_dragged);
    }
}

void MaskView::mousePressEvent(QMouseEvent* event) {
    m_dragged = {event->position(), QSizeF(0, 0)};
}

void MaskView::mouseMoveEvent(QMouseEvent* event) {
    m_dragged.setBottomRight(event->position());
    update();
}

void MaskView::mouseReleaseEvent(QMouseEvent* event) {
    m_dragged.setBottomRight(event->position());
    const QRectF box = std::exchange(m_dragged, {}).normalized() & pictureArea();
    if (std::min(box.width(), box.height()) > 2) {
        Q_EMIT maskDrawn(onScreen().inverted().mapRect(box));
    }
    update();
}

} // namespace enteron
