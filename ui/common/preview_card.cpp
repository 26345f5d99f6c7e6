#include "ui/common/preview_card.h"

#include "drawing/marks.h"
#include "drawing/style.h"

namespace enteron {
namespace {

constexpr int side = 150;
constexpr int padding = 6;

} // namespace

class PreviewCard::Card : public QWidget {
public:
    using QWidget::QWidget;

    QImage picture;
    QString caption;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(palette().color(QPalette::Light));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        if (!picture.isNull()) {
            painter.drawImage(fitted(picture.size(), QRect(padding, padding, width() - 2 * padding, side)), picture);
        }
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect().adjusted(0, side + padding, 0, 0), Qt::AlignCenter, caption);
    }
};

void PreviewCard::show(const QImage& picture, const QString& caption, QPoint point) {
    QWidget* window = m_owner->window();
    auto* card = dynamic_cast<Card*>(m_card.get());
    if (card == nullptr) {
        m_card = card = new Card(window);
        card->setObjectName("previewCard");
        card->setAttribute(Qt::WA_TransparentForMouseEvents);
        card->setFont(productFont(12));
    }
    card->picture = picture;
    card->caption = caption;
    const QSize text = card->fontMetrics().size(0, caption);
    card->resize(std::max(side, text.width()) + 2 * padding, side + text.height() + 3 * padding);
    const QPoint at = m_owner->mapTo(window, point);
    const int above = at.y() - card->height() - 14;
    card->move(qBound(0, at.x() - card->width() / 2, std::max(0, window->width() - card->width())),
               above >= 0 ? above : at.y() + 24);
    card->show();
    card->update();
}

} // namespace enteron
