#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QStyle>

namespace enteron {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappingLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") != role) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QPushButton* buttonFor(QAction* action, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTipOf(action));
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QPushButton* menuButton(const QString& text, const QList<QAction*>& actions) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

bool containsAll(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void askFirst(QWidget* parent, const QObject& subject, const QString& question, const QString& detail,
              const QString& yesText, const std::function<void()>& yes) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Enteron", {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + detail);
    QPushButton* button = box->addButton(yesText, QMessageBox::AcceptRole);
    button->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, &subject, yes);
    QObject::connect(&subject, &QObject::destroyed, box, &QDialog::reject);
    box->open();
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString toolTipOf(const QAction* action) {
    return QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
}

QLayout* confirmingButtons(QDialog* dialog, const QString& text) {
    QPushButton* confirm = dialogButton(text, dialog, &QDialog::accept);
    setRole(confirm, "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(dialogButton(QDialog::tr("Cancel"), dialog, &QDialog::reject));
    buttons->addWidget(confirm);
    confirm->setDefault(true);
    return buttons;
}

QWidget* scrollingSidePanel(QWidget* content) {
    auto* panel = new QScrollArea;
    panel->setObjectName("sidePanel");
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panel->setFixedWidth(360);
    return panel;
}

QIcon untintedIcon(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

void resizeList(QListWidget& list, int count) {
    while (list.count() > count) {
        delete list.takeItem(count);
    }
    while (list.count() < count) {
        list.addItem(QString());
    }
}

void styleAsList(QTableView& table) {
    table.setProperty("role", "list");
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(38);
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setResizeContentsPrecision(0);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
}

QTableWidget* plainTable(const QStringList& headings) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setHorizontalHeaderLabels(headings);
    styleAsList(*table);
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

void appendRow(QTableWidget& table, const QStringList& cells) {
    const int row = table.rowCount();
    table.insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        table.setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

} // namespace enteron
