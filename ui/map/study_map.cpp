#include "ui/map/study_map.h"

#include "drawing/style.h"
#include "study/terms.h"

namespace enteron {
namespace {

/// Sets of frames with a colour each, and the name of all the rest.
MapColours coloursOfSets(const FeatureMap& map, const std::vector<std::pair<MapColours::Entry, FrameSet>>& sets,
                         const QString& rest) {
    MapColours colours{.points = std::vector(map.pictures.size(), MapColours::plain)};
    for (const auto& [entry, frames] : sets) {
        colours.legend.push_back(entry);
        for (const FrameRange range : frames.ranges()) {
            auto picture = std::ranges::lower_bound(map.pictures, range.first, {}, &FrameRange::last);
            for (; picture != map.pictures.end() && picture->first <= range.last; ++picture) {
                colours.points[picture - map.pictures.begin()] = entry.colour.rgb();
            }
        }
    }
    colours.legend.push_back({QColor(MapColours::plain), rest});
    return colours;
}

MapColours coloursOfTerms(const FeatureMap& map, const std::map<QString, std::vector<FrameRange>>& byTerm,
                          const QString& rest) {
    std::vector<std::pair<MapColours::Entry, FrameSet>> sets;
    sets.reserve(byTerm.size());
    for (const auto& [term, frames] : byTerm) {
        sets.emplace_back(
            MapColours::Entry{term == normalTag ? QColor(0xf2, 0xf2, 0xe6) : termColour(term), termName(term)},
            FrameSet(frames));
    }
    return coloursOfSets(map, sets, rest);
}

MapColours coloursOfRamp(int points, const std::function<double(int)>& shareOf,
                         const std::function<QString(double)>& nameOf) {
    std::array<QRgb, 256> ramp{};
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        ramp.at(i) = rampColour(static_cast<double>(i) / 255).rgb();
    }
    MapColours colours;
    for (int point = 0; point < points; ++point) {
        colours.points.push_back(ramp.at(std::clamp(qRound(255 * shareOf(point)), 0, 255)));
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        colours.legend.push_back({rampColour(share), nameOf(share)});
    }
    return colours;
}

} // namespace

StudyMap::StudyMap(Workspace& workspace) : MapSubject(workspace), m_study(*workspace.study()) {
    setMap(m_study.map());
    connect(&m_study, &OpenStudy::readingChanged, this, &MapSubject::looksChanged);
    connect(&m_study, &OpenStudy::thumbnailArrived, this, &MapSubject::thumbnailArrived);
    connect(&m_study, &OpenStudy::mapChanged, this, [this] {
        if (m_study.map().key != map().key) {
            setMap(m_study.map());
        }
    });
    connect(this, &MapSubject::selectionChanged, this, [this] { m_study.select(map().framesOf(selection())); });
}

void StudyMap::prepare() {
    m_study.openRecording();
    if (m_study.track().complete && map().key.isEmpty() && !progress() && !wasStopped()) {
        make(2);
    }
}

MapSubject::Job StudyMap::job() const {
    return [id = m_study.id()](Library& library, int dimensions, const MapProgress& report,
                               const std::stop_token& stop) { return mapStudy(library, id, dimensions, report, stop); };
}

QString StudyMap::emptyText() const {
    return m_study.track().complete ? tr("The model could score none of this study's pictures.")
                                    : tr("The map is drawn when the analysis is finished. You can read meanwhile.");
}

QStringList StudyMap::colourings() const {
    return {tr("Cluster"), tr("Predicted class"), tr("Suspicion"), tr("Time"), tr("Finding"),
            tr("Tag"),     tr("Read or unread")};
}

MapColours StudyMap::colours(int colouring) const {
    const ScoreTrack& track = m_study.track();
    const int last = std::max(1, m_study.frameCount() - 1);
    std::map<QString, std::vector<FrameRange>> byTerm;
    switch (colouring) {
    case ByClass:
        for (const PictureSummary& picture : track.pictures) {
            if (track.isSuspicious(picture)) {
                byTerm[track.model.classes.value(picture.lesionClass)].push_back(picture.frames);
            }
        }
        return coloursOfTerms(map(), byTerm, tr("Not suggested"));
    case BySuspicion:
        return coloursOfRamp(
            map().size(), [this](int point) { return suspicion(point); },
            [](double share) { return QLocale().toString(share, 'f', 2); });
    case ByTime:
        return coloursOfRamp(
            map().size(), [&](int point) { return 1.0 * frameOf(point) / last; },
            [&](double share) { return m_study.reading().details.clock.position(qRound(share * last)); });
    case ByFinding:
        for (const Finding& finding : m_study.reading().findings) {
            byTerm[finding.term].push_back(finding.frames);
        }
        return coloursOfTerms(map(), byTerm, tr("No finding"));
    case ByTag:
        for (const Tag& tag : m_study.reading().tags) {
            std::ranges::copy(tag.frames.ranges(), std::back_inserter(byTerm[tag.label]));
        }
        return coloursOfTerms(map(), byTerm, tr("Not tagged"));
    case ByReading:
        return coloursOfSets(map(), {{{seriesColour(1), tr("Unread")}, m_study.read().restOf(last + 1)}}, tr("Read"));
    default:
        return clusterColours();
    }
}

QString StudyMap::clusterName(int cluster) const {
    const QString name = noteOn(cluster).name;
    return name.isEmpty() ? MapSubject::clusterName(cluster) : QString::number(cluster + 1) + ". " + name;
}

QString StudyMap::caption(int point) const {
    return m_study.reading().details.clock.position(frameOf(point)) + u'\n' +
           tr("Suspicion %1").arg(QLocale().toString(suspicion(point), 'f', 2));
}

double StudyMap::suspicion(int point) const {
    const PictureSummary* picture = m_study.track().at(frameOf(point));
    return picture != nullptr ? picture->suspicion : 0;
}

void StudyMap::findSimilar(int point) {
    m_study.findSimilar(frameOf(point), this, [this](const std::vector<FrameRange>& pictures) {
        std::vector<int> points;
        for (const FrameRange picture : pictures) {
            if (const std::optional<int> similar = map().pointAt(picture.first)) {
                points.push_back(*similar);
            }
        }
        select(std::move(points), true);
    });
}

void StudyMap::changeNote(int cluster, const std::function<void(ClusterNote&)>& change) {
    if (!map().key.isEmpty()) {
        m_study.edit([id = map().noteId(cluster), change](Reading& reading) {
            ClusterNote note = reading.clusterNote(id);
            change(note);
            reading.setClusterNote(note);
        });
    }
}

void StudyMap::tagSelection(const QString& label) {
    const FrameSet frames = map().framesOf(selection());
    m_study.edit([frames, label, reader = m_study.reader()](Reading& reading) { reading.tag(frames, label, reader); });
    const QString count = countText(frames.count());
    Q_EMIT workspace().notice(label.isEmpty() ? tr("Tags removed from %1 frames.").arg(count)
                                              : tr("Tagged %1 frames: %2.").arg(count, termName(label)));
}

} // namespace enteron
