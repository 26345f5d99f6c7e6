#include "ui/common/theme.h"

#include "drawing/style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPainter>
#include <QPalette>

namespace enteron {

namespace {

struct Colours {
    QRgb text, quietText, disabledText, strongText;
    QRgb window, base, alternateBase, button, line, well, highlight, accent;
};

const Colours dark{0xdfe2e5, 0x969da5, 0x62686f, 0xffffff, 0x1f2124, 0x161719,
                   0x272a2e, 0x2e3136, 0x3a3e44, 0x0e0f10, 0x254552, accentColour.rgb()};
constexpr Colours light{0x1c1f23, 0x5a616a, 0x989fa7, 0x000000, 0xf3f4f6, 0xffffff,
                        0xe8eaed, 0xe4e7ea, 0xc6cbd1, 0xd5d9de, 0xc4e4f0, 0x076f94};

} // namespace

QPalette paletteOf(Theme theme) {
    const Colours& colours = theme == Theme::Dark ? dark : light;
    QPalette palette(QColor(colours.text), QColor(colours.button), QColor(colours.disabledText), QColor(colours.well),
                     QColor(colours.line), QColor(colours.text), QColor(colours.strongText), QColor(colours.base),
                     QColor(colours.window));
    palette.setColor(QPalette::AlternateBase, colours.alternateBase);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, colours.strongText);
    palette.setColor(QPalette::Accent, colours.accent);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    return palette;
}

QColor warningColour(const QPalette& palette) {
    return palette.color(QPalette::Window).lightnessF() < 0.5 ? QColor(0xecc15c) : QColor(0x8a5a00);
}

QIcon themedIcon(const QString& name) {
    QPixmap shape = QIcon(":/icons/" + name + ".svg").pixmap(QSize(20, 20), qApp->devicePixelRatio());
    QPainter painter(&shape);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(shape.rect(), QPalette().text());
    painter.end();
    return shape;
}

void applyTheme(Theme theme) {
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    QApplication::setFont(productFont(13));
    QApplication::setWindowIcon(QIcon(":/icons/enteron.svg"));
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()).replace("$warning", warningColour().name()));
    }
}

} // namespace enteron
