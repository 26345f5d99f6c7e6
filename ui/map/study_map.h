#pragma once

#include "ui/map/map_subject.h"

namespace enteron {

/// The pictures of the open capsule study.
class StudyMap final : public MapSubject {
    Q_OBJECT

public:
    enum Colouring : std::uint8_t { ByCluster, ByClass, BySuspicion, ByTime, ByFinding, ByTag, ByReading };

    explicit StudyMap(Workspace& workspace);

    [[nodiscard]] OpenStudy& study() const { return m_study; }
    [[nodiscard]] ClusterNote noteOn(int cluster) const { return m_study.reading().clusterNote(map().noteId(cluster)); }
    void changeNote(int cluster, const std::function<void(ClusterNote&)>& change);
    /// An empty label removes this reader's tags.
    void tagSelection(const QString& label);

    void prepare() override;
    [[nodiscard]] QString emptyText() const override;
    [[nodiscard]] QStringList colourings() const override;
    [[nodiscard]] MapColours colours(int colouring) const override;
    [[nodiscard]] QString clusterName(int cluster) const override;
    [[nodiscard]] bool isSkipped(int cluster) const override { return noteOn(cluster).skipped; }
    [[nodiscard]] QImage thumbnail(int point) const override { return m_study.thumbnail(frameOf(point)); }
    [[nodiscard]] QString caption(int point) const override;
    [[nodiscard]] double suspicion(int point) const override;
    [[nodiscard]] std::optional<int> currentPoint() const override { return map().pointAt(m_study.position()); }
    void open(int point) override { Q_EMIT frameChosen(frameOf(point)); }
    void findSimilar(int point) override;

Q_SIGNALS:
    void frameChosen(int frame);

private:
    [[nodiscard]] Job job() const override;
    void onMade(const FeatureMap& map) override { m_study.setMap(map); }
    [[nodiscard]] int frameOf(int point) const { return map().pictures.at(point).first; }

    OpenStudy& m_study;
};

} // namespace enteron
