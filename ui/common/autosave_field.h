#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

#include <functional>
#include <optional>

namespace enteron {

/// Stores what is typed into a text field when typing pauses or the field is left. There is no Save.
class AutosaveField : public QObject {
    Q_OBJECT

public:
    /// Stores the text and returns it as it will come back from the library, or returns nothing if it is not valid.
    using Save = std::function<std::optional<QString>(const QString&)>;

    AutosaveField(QLineEdit* edit, Save save);
    AutosaveField(QPlainTextEdit* edit, Save save);

    /// Shows the stored text, unless newer typing is waiting to be stored.
    void show(const QString& stored);
    /// Stores waiting text now.
    void flush();
    /// That, and drops text that is not valid, before the field goes on to show something else.
    void leave();

Q_SIGNALS:
    void validityChanged(bool valid);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    AutosaveField(QWidget* edit, const char* textProperty, Save save);
    void onTyped();
    void setValid(bool valid);

    QWidget* m_edit;
    const char* m_textProperty;
    Save m_save;
    QString m_stored;
    QTimer m_pause;
    bool m_typed = false;
    bool m_showing = false;
    bool m_valid = true;
};

} // namespace enteron
