#include "ui/common/theme.h"

#include "drawing/style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

namespace enteron {

void applyTheme() {
    const QColor text(0xdf, 0xe2, 0xe5);
    const QColor disabled(0x62, 0x68, 0x6f);
    const QColor window(0x1f, 0x21, 0x24);
    QPalette palette(text, QColor(0x2e, 0x31, 0x36), disabled, QColor(0x0e, 0x0f, 0x10), QColor(0x3a, 0x3e, 0x44), text,
                     Qt::white, QColor(0x16, 0x17, 0x19), window);
    palette.setColor(QPalette::AlternateBase, QColor(0x27, 0x2a, 0x2e));
    palette.setColor(QPalette::PlaceholderText, QColor(0x96, 0x9d, 0xa5));
    palette.setColor(QPalette::Highlight, QColor(0x25, 0x45, 0x52));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, accentColour);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setFont(productFont(13));
    QApplication::setWindowIcon(QIcon(":/icons/enteron.svg"));
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

} // namespace enteron
