#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace enteron {

/// Shows its text as typed, never as markup. `role` is one that the style sheet knows.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappingLabel(const QString& text = {}, const char* role = "");

void setRole(QWidget* widget, const char* role);

/// Follows the action's state, names its key, and leaves the keyboard focus where it is.
QPushButton* buttonFor(QAction* action, const QString& text, const char* role = "");

/// A tool tip that shows this text as typed.
QString plainToolTip(const QString& text);

/// The action's name and key.
QString toolTipOf(const QAction* action);

template <typename Layout>
Layout* makeLayout(QWidget* owner, int margin, int spacing) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace enteron
