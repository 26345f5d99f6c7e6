#include "ui/map/cluster_list.h"

#include "drawing/marks.h"
#include "drawing/style.h"
#include "ui/common/widgets.h"

#include <QStyledItemDelegate>

namespace enteron {
namespace {

constexpr int typicalShown = 4;
constexpr int side = 54;
constexpr int titleHeight = 26;

} // namespace

class ClusterList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ClusterList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, titleHeight + side + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const MapSubject& subject = m_list.m_subject;
        const Summary& summary = m_list.m_summaries.at(index.row());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        if (subject.selectedCluster() == index.row()) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        const QRect title(option.rect.left() + 12, option.rect.top(), option.rect.width() - 22, titleHeight);
        const bool isSkipped = subject.isSkipped(index.row());
        const QString size =
            isSkipped ? ClusterList::tr("%1, skipped").arg(countText(summary.size)) : countText(summary.size);
        painter->fillRect(title.left(), title.center().y() - 3, 8, 8, seriesColour(index.row()));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(title, Qt::AlignVCenter | Qt::AlignRight, size);
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect name = title.adjusted(14, 0, -option.fontMetrics.horizontalAdvance(size) - 6, 0);
        painter->drawText(
            name, Qt::AlignVCenter,
            option.fontMetrics.elidedText(subject.clusterName(index.row()), Qt::ElideRight, name.width()));
        painter->setOpacity(isSkipped ? 0.4 : 1);
        QRect cell(title.left(), title.bottom(), side, side);
        for (const int point : summary.typical) {
            const QImage picture = subject.thumbnail(point);
            painter->fillRect(cell, option.palette.dark());
            painter->drawImage(fitted(picture.size(), cell), picture);
            cell.translate(side + 3, 0);
        }
        painter->restore();
    }

private:
    const ClusterList& m_list;
};

ClusterList::ClusterList(MapSubject& subject) : m_subject(subject) {
    setObjectName("cardList");
    setAccessibleName(tr("Clusters"));
    setItemDelegate(new Delegate(*this));
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::pressed, this,
            [this](const QModelIndex& index) { m_subject.selectCluster(index.row()); });
    connect(&subject, &MapSubject::looksChanged, this, &ClusterList::summarise);
    connect(&subject, &MapSubject::thumbnailArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&subject, &MapSubject::selectionChanged, this, [this] {
        setCurrentRow(m_subject.selectedCluster().value_or(-1));
        viewport()->update();
    });
    summarise();
}

void ClusterList::summarise() {
    const FeatureMap& map = m_subject.map();
    if (map.clusters != m_clusters) {
        m_clusters = map.clusters;
        m_summaries.clear();
        for (int cluster = 0; cluster < map.clusterCount(); ++cluster) {
            // The most typical of each quarter in time, since the four most typical of all mostly show one scene.
            const std::vector<int> points = map.pointsOf(cluster);
            Summary summary{static_cast<int>(points.size())};
            const int parts = std::min(typicalShown, summary.size);
            for (std::ptrdiff_t part = 0; part < parts; ++part) {
                summary.typical.push_back(*std::ranges::min_element(
                    points.begin() + part * summary.size / parts, points.begin() + (part + 1) * summary.size / parts,
                    {}, [&](int point) { return map.distances[point]; }));
            }
            m_summaries.push_back(summary);
        }
        resizeList(*this, map.clusterCount());
    }
    for (int cluster = 0; cluster < count(); ++cluster) {
        item(cluster)->setData(Qt::AccessibleTextRole, m_subject.clusterName(cluster));
    }
    viewport()->update();
}

void ClusterList::chooseRelative(int rows) {
    if (count() > 0) {
        const std::optional<int> chosen = m_subject.selectedCluster();
        m_subject.selectCluster(chosen ? std::clamp(*chosen + rows, 0, count() - 1) : 0);
    }
}

} // namespace enteron
