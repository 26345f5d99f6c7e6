#include "ui/reader/card_list.h"

#include "drawing/marks.h"
#include "drawing/style.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace enteron {

class CardModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Card& card = m_cards.at(index.row());
        return role == Qt::AccessibleTextRole ? QStringList{card.title, card.badge, card.subtitle}.join(", ")
                                              : QVariant();
    }

    [[nodiscard]] const std::vector<Card>& cards() const { return m_cards; }

    void setCards(std::vector<Card> cards) {
        beginResetModel();
        m_cards = std::move(cards);
        endResetModel();
    }

private:
    std::vector<Card> m_cards;
};

namespace {

constexpr int rowHeight = 60;
constexpr int padding = 5;

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(OpenStudy& study, CardModel& model) : QStyledItemDelegate(&model), m_study(study), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card& card = m_model.cards().at(index.row());
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state.testFlag(QStyle::State_Selected) || card.alsoSelected) {
            painter->fillRect(option.rect, option.palette.color(QPalette::Highlight));
        }
        painter->setOpacity(card.dimmed ? 0.5 : 1);

        const QRect picture(option.rect.left() + 12, option.rect.top() + padding, rowHeight - 2 * padding,
                            rowHeight - 2 * padding);
        const QImage thumbnail = m_study.thumbnail(card.thumbnailFrame);
        painter->fillRect(picture, option.palette.color(QPalette::Dark));
        if (!thumbnail.isNull()) {
            painter->drawImage(fitted(thumbnail.size(), picture), thumbnail);
        }

        const QRect upper(QPoint(picture.right() + 12, picture.top() + 4),
                          QPoint(option.rect.right() - 12, picture.center().y()));
        const QRect lower = upper.translated(0, upper.height());
        painter->fillRect(upper.left(), upper.center().y() - 3, 8, 8, card.colour);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(upper, Qt::AlignVCenter | Qt::AlignRight, card.badge);
        const QRect title = upper.adjusted(14, 0, -painter->fontMetrics().horizontalAdvance(card.badge) - 6, 0);
        painter->setFont(productFont(14, QFont::Medium));
        drawElided(*painter, title, card.title);
        painter->setFont(productFont(12));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        drawElided(*painter, lower, card.subtitle);
        painter->restore();
    }

private:
    static void drawElided(QPainter& painter, const QRect& area, const QString& text) {
        painter.drawText(area, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }

    OpenStudy& m_study;
    const CardModel& m_model;
};

} // namespace

CardList::CardList(OpenStudy& study) : m_model(new CardModel(this)) {
    setObjectName("cardList");
    setModel(m_model);
    setItemDelegate(new CardDelegate(study, *m_model));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    connect(this, &QListView::pressed, this, [this](const QModelIndex& index) { choose(index.row()); });
    // Dragging moves the highlight, which must stay on the card that the keys act on.
    connect(this, &QListView::entered, this, [this](const QModelIndex& index) {
        if (QGuiApplication::mouseButtons().testFlag(Qt::LeftButton) &&
            QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
            choose(index.row());
        }
    });
    connect(&study, &OpenStudy::thumbnailArrived, viewport(), qOverload<>(&QWidget::update));
}

QStringList CardList::keys() const {
    QStringList all;
    std::ranges::transform(m_model->cards(), std::back_inserter(all), &Card::key);
    return all;
}

void CardList::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (!event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) || !currentIndex().isValid()) {
        QListView::mousePressEvent(event);
    } else if (row >= 0) {
        const int from = event->modifiers().testFlag(Qt::ShiftModifier) ? currentIndex().row() : row;
        Q_EMIT alsoChosen(keys().mid(std::min(from, row), std::abs(row - from) + 1));
    }
}

void CardList::setCards(std::vector<Card> cards) {
    if (cards == m_model->cards()) {
        return;
    }
    // The current card stays where it is on screen when others are ranked above it.
    const int scrolled = verticalScrollBar()->value();
    const QModelIndex before = currentIndex();
    const bool wasInView = before.isValid() && visualRect(before).intersects(viewport()->rect());
    m_model->setCards(std::move(cards));
    highlightCurrent();
    doItemsLayout();
    const int moved = wasInView && currentIndex().isValid() ? currentIndex().row() - before.row() : 0;
    verticalScrollBar()->setValue(scrolled + moved * rowHeight);
}

void CardList::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void CardList::setCurrentKey(const QString& key) {
    m_currentKey = key;
    highlightCurrent();
    scrollTo(currentIndex());
}

void CardList::highlightCurrent() {
    const auto& cards = m_model->cards();
    const auto row = static_cast<int>(std::ranges::find(cards, m_currentKey, &Card::key) - cards.begin());
    selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
}

void CardList::chooseRelative(int rows) {
    if (const int count = m_model->rowCount({}); count > 0) {
        choose(currentIndex().isValid() ? std::clamp(currentIndex().row() + rows, 0, count - 1) : 0);
    }
}

void CardList::choose(int row) {
    const QString key = m_model->cards().at(row).key;
    setCurrentKey(key);
    Q_EMIT chosen(key);
}

void CardList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model->cards().empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(28, 0, -28, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace enteron
