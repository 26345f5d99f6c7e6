#include "exchange/page_flow.h"

#include "drawing/style.h"

#include <QTextLayout>

namespace enteron {

Blocks textLines(const QString& text, const TextStyle& style, qreal width, qreal left, Qt::Alignment alignment) {
    const qreal size = style.points * pageDpi / 72;
    QFont font = productFont(qRound(size), style.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    auto layout = std::make_shared<QTextLayout>(QString(text).replace(u'\n', QChar::LineSeparator), font);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    Blocks lines;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        lines.push_back({.height = std::max(line.height(), 1.42 * size),
                         .paint = [layout, number = line.lineNumber(), colour = style.colour, left](QPainter& painter) {
                             painter.setPen(colour);
                             layout->lineAt(number).draw(&painter, {left, 0});
                         }});
    }
    layout->endLayout();
    return lines;
}

Block space(qreal millimetres) {
    return {.height = millimetres * millimetre, .paint = [](QPainter&) {}};
}

Block stacked(const Blocks& blocks) {
    Block whole{.paint = [blocks](QPainter& painter) {
        painter.save();
        for (const Block& block : blocks) {
            block.paint(painter);
            painter.translate(0, block.height);
        }
        painter.restore();
    }};
    for (const Block& block : blocks) {
        whole.height += block.height;
    }
    return whole;
}

Block overlaid(const Blocks& blocks) {
    return {.height = std::ranges::max(blocks, {}, &Block::height).height, .paint = [blocks](QPainter& painter) {
                for (const Block& block : blocks) {
                    block.paint(painter);
                }
            }};
}

Blocks paginate(const Blocks& blocks, qreal pageHeight) {
    Blocks pages;
    Blocks page;
    qreal used = 0;
    for (auto first = blocks.begin(); first != blocks.end();) {
        auto end = first + 1;
        while (end != blocks.end() && std::prev(end)->keepWithNext) {
            ++end;
        }
        const Block group = stacked({first, end});
        if (used + group.height > pageHeight && !page.empty()) {
            pages.push_back(stacked(std::exchange(page, {})));
            used = 0;
        }
        page.push_back(group);
        used += group.height;
        first = end;
    }
    pages.push_back(stacked(page));
    return pages;
}

} // namespace enteron
