#include "ui/polyps/still_view.h"

#include "drawing/marks.h"
#include "ui/common/theme.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr qreal grip = 7;
constexpr qreal smallestBox = 8;
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down) {
        return Qt::SizeAllCursor;
    }
    if (across) {
        return Qt::SizeHorCursor;
    }
    return down ? Qt::SizeVerCursor : Qt::CrossCursor;
}

} // namespace

StillView::StillView(Triage& triage) : m_triage(triage) {
    setAccessibleName(tr("Image"));
    setPalette(paletteOf(Theme::Dark));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    connect(&triage, &Triage::changed, this, &StillView::showImage);
    showImage();
}

void StillView::showImage() {
    const PolypImage* image = m_triage.image();
    const StillId still = image != nullptr ? image->still : 0;
    if (std::exchange(m_still, still) != still) {
        m_isFullSize = false;
        m_drag.reset();
        m_triage.study().loadStill(still, this, [this, still](const QImage& picture) {
            if (still == m_still && !picture.isNull()) {
                m_picture = picture.convertToFormat(QImage::Format_RGB32);
                m_isFullSize = true;
                update();
            }
        });
    }
    if (!m_isFullSize) {
        m_picture = m_triage.study().still(still).thumbnail;
    }
    if (!m_drag) {
        m_draft.reset();
    }
    update();
}

QRectF StillView::pictureArea() const {
    return fitted(m_picture.size(), QRectF(rect()).adjusted(4, 4, -4, -4));
}

void StillView::toggleEvidence() {
    m_showsEvidence = !m_showsEvidence;
    update();
}

void StillView::paintEvidence(QPainter& painter, const PolypImage& image) const {
    const PolypScores& scores = m_triage.study().polypScores();
    const ImageScore* score = scores.of(image);
    const bool hasEvidence = m_triage.polyp() != nullptr && !scores.hides(*m_triage.polyp()) && score != nullptr &&
                             score->evidenceColumns > 0;
    if (hasEvidence) {
        // Every place sees much of the picture, so only what it adds to the weakest place is its own.
        const auto [weakest, strongest] = std::ranges::minmax(score->evidence);
        HeatMap heat{score->region, score->evidenceColumns, score->evidence};
        for (float& cell : heat.cells) {
            cell = strongest * (cell - weakest) / std::max(0.05F, strongest - weakest);
        }
        paintHeatMap(painter, heat, pictureArea());
    }
    const QString text = hasEvidence ? tr("Green: where the model sees most evidence of premalignancy")
                                     : tr("There is no evidence to show for this image");
    const QRect caption = painter.boundingRect(rect().adjusted(0, 0, 0, -10), Qt::AlignBottom | Qt::AlignHCenter, text);
    painter.fillRect(caption.adjusted(-8, -3, 8, 3), QColor(0, 0, 0, 190));
    painter.drawText(caption, text);
}

void StillView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const PolypImage* image = m_triage.image();
    if (image == nullptr || m_picture.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("No image"));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureArea(), m_picture);
    if (m_showsEvidence) {
        paintEvidence(painter, *image);
    }
    if (const std::optional<QRectF> box = m_draft ? m_draft : image->box) {
        paintMark(painter, {.box = *box}, pictureArea(), 2);
    }
}

Qt::Edges StillView::edgesAt(QPointF position) const {
    const PolypImage* image = m_triage.image();
    if (image == nullptr || !image->box) {
        return {};
    }
    const QRectF box = onPicture(*image->box, pictureArea());
    if (!box.adjusted(-grip, -grip, grip, grip).contains(position)) {
        return {};
    }
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, position.x() < box.left() + grip)
        .setFlag(Qt::RightEdge, position.x() > box.right() - grip);
    edges.setFlag(Qt::TopEdge, position.y() < box.top() + grip)
        .setFlag(Qt::BottomEdge, position.y() > box.bottom() - grip);
    return edges != Qt::Edges() ? edges : allEdges;
}

QRectF StillView::dragged(const Drag& drag, QPointF to) {
    QPointF by = to - drag.from;
    if (drag.edges == allEdges) {
        by = {qBound(-drag.box.left(), by.x(), std::max(0.0, 1 - drag.box.right())),
              qBound(-drag.box.top(), by.y(), std::max(0.0, 1 - drag.box.bottom()))};
    }
    const auto moved = [&](Qt::Edge edge, qreal distance) { return drag.edges.testFlag(edge) ? distance : 0; };
    return drag.box
               .adjusted(moved(Qt::LeftEdge, by.x()), moved(Qt::TopEdge, by.y()), moved(Qt::RightEdge, by.x()),
                         moved(Qt::BottomEdge, by.y()))
               .normalized() &
           QRectF(0, 0, 1, 1);
}

void StillView::mousePressEvent(QMouseEvent* event) {
    const PolypImage* image = m_triage.image();
    if (image != nullptr && !m_picture.isNull() && event->button() == Qt::LeftButton) {
        const QPointF from = fractionOf(event->position(), pictureArea());
        const Qt::Edges edges = edgesAt(event->position());
        m_drag = edges != Qt::Edges() ? Drag{image->box.value_or(QRectF()), from, edges}
                                      : Drag{{from, from}, from, Qt::RightEdge | Qt::BottomEdge};
    }
}

void StillView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_draft = dragged(*m_drag, fractionOf(event->position(), pictureArea()));
        update();
    } else {
        setCursor(cursorFor(edgesAt(event->position())));
    }
}

void StillView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, {})) {
        const QRectF box = dragged(*drag, fractionOf(event->position(), pictureArea()));
        if (const QRectF drawn = onPicture(box, pictureArea());
            std::min(drawn.width(), drawn.height()) >= smallestBox) {
            m_triage.setBox(box);
        } else {
            m_draft.reset();
            update();
        }
    }
}

} // namespace enteron
