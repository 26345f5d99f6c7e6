#pragma once

#include "ui/workspace/open_study.h"

#include <QAbstractListModel>
#include <QListView>

namespace enteron {

struct Card {
    /// Keeps the selection in place while cards come and go.
    QString key;
    int thumbnailFrame = 0;
    QColor colour;
    QString title;
    QString subtitle;
    /// At the right edge.
    QString badge;
    bool dimmed = false;
    /// Highlighted beside the current one.
    bool alsoSelected = false;

    bool operator==(const Card&) const = default;
};

class CardModel;

/// Suggestions or findings, each with its picture. It takes no keyboard focus: the menu's keys move through it.
class CardList : public QListView {
    Q_OBJECT

public:
    explicit CardList(OpenStudy& study);

    void setCards(std::vector<Card> cards);
    /// Shown while there are no cards.
    void setEmptyText(const QString& text);
    /// Without chosen(). The card may come later.
    void setCurrentKey(const QString& key);
    [[nodiscard]] const QString& currentKey() const { return m_currentKey; }
    [[nodiscard]] QStringList keys() const;
    /// Chooses the card that many rows on, or the first if none is current.
    void chooseRelative(int rows);

Q_SIGNALS:
    void chosen(const QString& key);
    /// Clicked with Ctrl: that card. With Shift: all from the current one to it.
    void alsoChosen(const QStringList& keys);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void choose(int row);
    void highlightCurrent();

    CardModel* m_model;
    QString m_currentKey;
    QString m_emptyText;
};

} // namespace enteron
