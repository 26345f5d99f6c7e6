#pragma once

#include <QFrame>
#include <QLabel>

namespace enteron {

/// Problems, across the top of the window until they are dismissed. It never takes the keyboard from the reader.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void add(const QString& message);
    void dismiss();

private:
    QLabel* m_label;
    QStringList m_messages;
};

} // namespace enteron
