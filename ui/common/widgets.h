#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace enteron {

/// Shows its text as typed, never as markup. `role` is one that the style sheet knows.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappingLabel(const QString& text = {}, const char* role = "");

void setRole(QWidget* widget, const char* role);

/// Follows the action's state, names its key, and leaves the keyboard focus where it is.
QPushButton* buttonFor(QAction* action, const QString& text, const char* role = "");

/// Opens a menu of these actions.
QPushButton* menuButton(const QString& text, const QList<QAction*>& actions);

/// For a search field: every word occurs in the text, in any letter case.
bool containsAll(const QString& text, const QStringList& words);

/// `yes` runs only if the button with that text is pressed. The question is withdrawn if its subject goes.
void askFirst(QWidget* parent, const QObject& subject, const QString& question, const QString& detail,
              const QString& yesText, const std::function<void()>& yes);

/// A tool tip that shows this text as typed.
QString plainToolTip(const QString& text);

/// The action's name and key.
QString toolTipOf(const QAction* action);

/// Not the dialog's default unless made so.
template <typename Receiver, typename Slot>
QPushButton* dialogButton(const QString& text, Receiver* receiver, Slot slot) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, slot);
    return button;
}

/// Cancel, and the default button, which accepts.
QLayout* confirmingButtons(QDialog* dialog, const QString& text);

QWidget* scrollingSidePanel(QWidget* content);

/// Keeps its colours when selected, as mucosa must.
QIcon untintedIcon(const QPixmap& pixmap);
void resizeList(QListWidget& list, int count);

/// Rows to read and select, but not to edit.
void styleAsList(QTableView& table);
QTableWidget* plainTable(const QStringList& headings);
void appendRow(QTableWidget& table, const QStringList& cells);

template <typename Layout>
Layout* makeLayout(QWidget* owner, int margin, int spacing) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace enteron
