#include "ui/map/polyp_map.h"

#include "drawing/marks.h"
#include "drawing/style.h"

namespace enteron {

void PolypMap::prepare() {
    workspace().errands().ask(
        this, [](Library& library) { return library.stills().mappedImages(); },
        [this](std::vector<MappedPolypImage> images) {
            MapFeatures features = featuresOf(images);
            const int dimensions = map().dimensions;
            const bool isAnother = features.rows != m_features.rows;
            if (isAnother) {
                cancel();
                setMap({});
            }
            m_images = std::move(images);
            m_features = std::move(features);
            m_thumbnails.clear();
            Q_EMIT looksChanged();
            if (isAnother) {
                make(dimensions);
            }
        });
}

MapSubject::Job PolypMap::job() const {
    return [features = m_features](Library&, int dimensions, const MapProgress& report, const std::stop_token& stop) {
        return makeMap(features, {.dimensions = static_cast<std::size_t>(dimensions)}, report, stop);
    };
}

QString PolypMap::emptyText() const {
    return tr("The images of the library's polyps appear here once they have votes. Import stills on the Polyps page.");
}

QStringList PolypMap::colourings() const {
    return {tr("Vote"), tr("Histology"), tr("Cluster")};
}

MapColours PolypMap::colours(int colouring) const {
    if (colouring == 2) {
        return clusterColours();
    }
    const QStringList codes =
        colouring == 0 ? QStringList{"benign", "premalignant", "uncertain"} : codesOf(PolypField::Histology);
    const QStringList voteNames{tr("Benign"), tr("Premalignant"), tr("Uncertain")};
    MapColours colours;
    QSet<qsizetype> used;
    for (const MappedPolypImage& image : std::span(m_images).first(map().pictures.size())) {
        const LibraryPolyp& entry = image.entry;
        const QString vote = entry.assessment.pending ? QString() : codeOf(entry.assessment.vote.call);
        const qsizetype index = codes.indexOf(colouring == 0 ? vote : entry.polyp[PolypField::Histology]);
        colours.points.push_back(index < 0 ? MapColours::plain : seriesColour(static_cast<int>(index)).rgb());
        used.insert(index);
    }
    for (int i = 0; i < codes.size(); ++i) {
        if (used.contains(i)) {
            colours.legend.push_back(
                {seriesColour(i), colouring == 0 ? voteNames[i] : nameOf(PolypField::Histology, codes[i])});
        }
    }
    if (used.contains(-1)) {
        colours.legend.push_back({QColor(MapColours::plain), tr("None yet")});
    }
    return colours;
}

QImage PolypMap::thumbnail(int point) const {
    if (!m_thumbnails.contains(point)) {
        const MappedPolypImage& image = m_images.at(point);
        const QImage whole = QImage::fromData(image.encodedThumbnail);
        const QRectF box = onPicture(image.box.value_or(QRectF(0, 0, 1, 1)), whole.rect());
        // The box with its surroundings, but never so few pixels that nothing can be seen.
        const qreal side = std::max({1.3 * box.width(), 1.3 * box.height(), whole.height() / 2.0});
        m_thumbnails.insert(
            point, new QImage(whole.copy(QRectF(box.center() - QPointF(side, side) / 2, QSizeF(side, side)).toRect() &
                                         whole.rect())));
    }
    return *m_thumbnails.object(point);
}

QString PolypMap::caption(int point) const {
    const LibraryPolyp& entry = m_images.at(point).entry;
    return QStringList{entry.patient.caption(), entry.polyp.title() + " · " + entry.assessment.text(),
                       entry.polyp.histologyText()}
        .join(u'\n')
        .trimmed();
}

double PolypMap::suspicion(int point) const {
    return m_images.at(point).entry.assessment.vote.probability.value_or(0);
}

void PolypMap::open(int point) {
    const LibraryPolyp entry = m_images.at(point).entry;
    Q_EMIT polypChosen(entry.study, entry.polyp.id);
}

void PolypMap::findSimilar(int point) {
    std::vector<int> similar = similarRows(m_features.rows, point, 0);
    similar.resize(std::min<std::size_t>(similar.size(), 24));
    select(std::move(similar), true);
}

} // namespace enteron
