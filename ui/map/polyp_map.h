#pragma once

#include "ui/map/map_subject.h"

namespace enteron {

/// The polyp images of the whole library, by the polyp model's features. It is small, and made afresh when they change.
class PolypMap final : public MapSubject {
    Q_OBJECT

public:
    using MapSubject::MapSubject;

    void prepare() override;
    [[nodiscard]] QString emptyText() const override;
    [[nodiscard]] QStringList colourings() const override;
    [[nodiscard]] MapColours colours(int colouring) const override;
    [[nodiscard]] QImage thumbnail(int point) const override;
    [[nodiscard]] QString caption(int point) const override;
    [[nodiscard]] double suspicion(int point) const override;
    void open(int point) override;
    void findSimilar(int point) override;

Q_SIGNALS:
    void polypChosen(StudyId study, const QString& polyp);

private:
    [[nodiscard]] Job job() const override;

    std::vector<MappedPolypImage> m_images;
    MapFeatures m_features;
    mutable QCache<int, QImage> m_thumbnails{512};
};

} // namespace enteron
