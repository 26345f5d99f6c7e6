#include "ui/map/gallery.h"

#include "drawing/marks.h"
#include "drawing/style.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace enteron {
namespace {

constexpr int columns = 3;

} // namespace

Gallery::Gallery(MapSubject& subject) : m_subject(subject) {
    setObjectName("gallery");
    setAccessibleName(tr("Selected pictures"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(36);
    connect(&subject, &MapSubject::selectionChanged, this, &Gallery::arrange);
    connect(&subject, &MapSubject::thumbnailArrived, viewport(), qOverload<>(&QWidget::update));
}

void Gallery::setOrder(Order order) {
    m_order = order;
    arrange();
}

void Gallery::arrange() {
    m_points = m_subject.selection();
    if (!m_subject.selectionIsRanked() && !m_subject.map().distances.empty()) {
        std::vector<std::pair<double, int>> ranked(m_points.size());
        std::ranges::transform(m_points, ranked.begin(), [this](int point) {
            return std::pair(
                m_order == Order::MostTypical ? m_subject.map().distances[point] : -m_subject.suspicion(point), point);
        });
        std::ranges::sort(ranked);
        std::ranges::transform(ranked, m_points.begin(), [](const auto& entry) { return entry.second; });
    }
    resizeEvent(nullptr);
    verticalScrollBar()->setValue(0);
    pickPlace(0);
}

int Gallery::pitch() const {
    return std::max(1, viewport()->width() / columns);
}

QRect Gallery::cellOf(int place) const {
    return {place % columns * pitch(), place / columns * pitch() - verticalScrollBar()->value(), pitch(), pitch()};
}

std::optional<int> Gallery::picked() const {
    return m_place < std::ssize(m_points) ? std::optional(m_points[m_place]) : std::nullopt;
}

void Gallery::pickPlace(int place) {
    m_place = std::max(0, std::min(place, static_cast<int>(m_points.size()) - 1));
    viewport()->update();
    Q_EMIT pickedChanged();
}

void Gallery::pick(int point) {
    pickPlace(static_cast<int>(std::ranges::find(m_points, point) - m_points.begin()));
}

void Gallery::pickRelative(int places) {
    pickPlace(m_place + places);
    const QRect cell = cellOf(m_place);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(cell.top(), 0) +
                                  std::max(cell.bottom() - viewport()->height(), 0));
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    const int rows = (static_cast<int>(m_points.size()) + columns - 1) / columns;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, rows * pitch() - viewport()->height());
}

void Gallery::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().window());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (m_points.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Click a cluster, or drag around some dots, to see their pictures here."));
        return;
    }
    // From the bottom up, as the thumbnail that is asked for last comes first.
    const int first = verticalScrollBar()->value() / pitch() * columns;
    const int end = std::min(static_cast<int>(m_points.size()), first + (viewport()->height() / pitch() + 2) * columns);
    for (int place = end - 1; place >= first; --place) {
        const QRect cell = cellOf(place);
        painter.fillRect(cell.adjusted(1, 1, -1, -1), place == m_place ? QBrush(accentColour) : palette().window());
        const QRect inner = cell.adjusted(3, 3, -3, -3);
        painter.fillRect(inner, palette().dark());
        if (const QImage picture = m_subject.thumbnail(m_points[place]); !picture.isNull()) {
            painter.drawImage(fitted(picture.size(), inner), picture);
        }
    }
}

void Gallery::mousePressEvent(QMouseEvent* event) {
    const int row = (event->pos().y() + verticalScrollBar()->value()) / pitch();
    pickPlace(row * columns + std::min(columns - 1, event->pos().x() / pitch()));
}

void Gallery::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (const std::optional<int> point = picked()) {
        m_subject.open(*point);
    }
}

} // namespace enteron
