#pragma once

#include <QPainter>

#include <functional>

namespace enteron {

/// Pages are laid out in dots at this resolution, whatever they are painted on.
constexpr int pageDpi = 300;
constexpr qreal millimetre = pageDpi / 25.4;

/// A strip across the page that is never split. It paints with its top left corner at the origin.
struct Block {
    qreal height = 0;
    std::function<void(QPainter&)> paint;
    bool keepWithNext = false;
};

using Blocks = std::vector<Block>;

struct TextStyle {
    qreal points = 10;
    QFont::Weight weight = QFont::Normal;
    QColor colour = Qt::black;
};

/// A block for each line. The text is plain: nothing in it is read as markup.
Blocks textLines(const QString& text, const TextStyle& style, qreal width, qreal left = 0,
                 Qt::Alignment alignment = Qt::AlignLeft);

Block space(qreal millimetres);

/// One below the other, as one block.
Block stacked(const Blocks& blocks);

/// On top of each other, as one block: for columns.
Block overlaid(const Blocks& blocks);

/// One block for each page.
Blocks paginate(const Blocks& blocks, qreal pageHeight);

inline Blocks& operator+=(Blocks& blocks, const Blocks& more) {
    blocks.append_range(more);
    return blocks;
}

} // namespace enteron
