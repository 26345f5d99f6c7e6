#include "ui/common/message_bar.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QToolButton>

namespace enteron {

MessageBar::MessageBar() : m_label(wrappingLabel()) {
    setObjectName("messageBar");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &MessageBar::dismiss);

    auto* layout = makeLayout<QHBoxLayout>(this, 0, 8);
    layout->setContentsMargins(16, 5, 8, 5);
    layout->addWidget(m_label, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void MessageBar::add(const QString& message) {
    constexpr qsizetype mostShown = 5;
    m_messages.removeAll(message);
    m_messages.append(message);
    const qsizetype earlier = std::max<qsizetype>(0, m_messages.size() - mostShown);
    QStringList lines = m_messages.mid(earlier);
    if (earlier > 0) {
        lines.prepend(tr("Earlier messages: %1. Point here to read them.").arg(earlier));
    }
    m_label->setText(lines.join(u'\n'));
    m_label->setToolTip(earlier > 0 ? plainToolTip(m_messages.join(u'\n')) : QString());
    show();
}

void MessageBar::dismiss() {
    m_messages.clear();
    hide();
}

} // namespace enteron
