#include "ui/common/autosave_field.h"

#include <QScopedValueRollback>
#include <QStyle>

namespace enteron {

AutosaveField::AutosaveField(QWidget* edit, const char* textProperty, Save save)
    : QObject(edit), m_edit(edit), m_textProperty(textProperty), m_save(std::move(save)) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // Half a date is not yet a mistake, so only leaving the field marks it.
        if (const auto stored = m_save(m_edit->property(m_textProperty).toString())) {
            m_stored = *stored;
            setValid(true);
        }
    });
    edit->installEventFilter(this);
}

AutosaveField::AutosaveField(QLineEdit* edit, Save save) : AutosaveField(edit, "text", std::move(save)) {
    connect(edit, &QLineEdit::textChanged, this, &AutosaveField::onTyped);
    connect(edit, &QLineEdit::returnPressed, this, &AutosaveField::flush);
}

AutosaveField::AutosaveField(QPlainTextEdit* edit, Save save) : AutosaveField(edit, "plainText", std::move(save)) {
    edit->setTabChangesFocus(true);
    connect(edit, &QPlainTextEdit::textChanged, this, &AutosaveField::onTyped);
}

void AutosaveField::onTyped() {
    if (!m_showing) {
        m_typed = true;
        m_pause.start();
    }
}

void AutosaveField::show(const QString& stored) {
    if (stored != m_stored && !m_pause.isActive()) {
        const QScopedValueRollback showing(m_showing, true);
        m_stored = stored;
        m_typed = false;
        m_edit->setProperty(m_textProperty, stored);
        setValid(true);
    }
}

void AutosaveField::flush() {
    m_pause.stop();
    if (std::exchange(m_typed, false)) {
        const std::optional<QString> stored = m_save(m_edit->property(m_textProperty).toString());
        m_stored = stored.value_or(m_stored);
        setValid(stored.has_value());
    }
}

void AutosaveField::leave() {
    flush();
    if (!m_valid) {
        const QScopedValueRollback showing(m_showing, true);
        m_edit->setProperty(m_textProperty, m_stored);
        setValid(true);
    }
}

void AutosaveField::setValid(bool valid) {
    if (std::exchange(m_valid, valid) != valid) {
        m_edit->setProperty("invalid", !valid);
        m_edit->style()->polish(m_edit);
        Q_EMIT validityChanged(valid);
    }
}

bool AutosaveField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        flush();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace enteron
