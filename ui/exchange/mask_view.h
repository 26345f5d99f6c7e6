#pragma once

#include <QWidget>

namespace enteron {

/// A picture as it would be released. Dragging over it asks for a mask.
class MaskView : public QWidget {
    Q_OBJECT

public:
    MaskView();

    /// Without a picture, the text stands in its place.
    void showPicture(const QImage& picture, const std::vector<QRectF>& masks, const QString& text = {});
    [[nodiscard]] QRectF pictureArea() const;

Q_SIGNALS:
    /// In fractions of the picture.
    void maskDrawn(const QRectF& mask);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QTransform onScreen() const;

    QImage m_picture;
    std::vector<QRectF> m_masks;
    QString m_text;
    QRectF m_dragged;
};

} // namespace enteron
