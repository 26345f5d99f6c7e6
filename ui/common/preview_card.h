#pragma once

#include <QPointer>
#include <QWidget>

namespace enteron {

/// A picture with a caption that floats above the pointer.
class PreviewCard {
public:
    explicit PreviewCard(QWidget* owner) : m_owner(owner) {}
    ~PreviewCard() { hide(); }
    Q_DISABLE_COPY_MOVE(PreviewCard)

    /// `point` is in the owner's coordinates. A null picture leaves its place empty.
    void show(const QImage& picture, const QString& caption, QPoint point);
    void hide() { delete m_card; }

private:
    class Card;

    QWidget* m_owner;
    QPointer<QWidget> m_card;
};

} // namespace enteron
