#pragma once

#include "analysis/capsule_model.h"
#include "learning/polyp_scorer.h"
#include "store/library.h"

namespace enteron {

struct PolypModel {
    explicit PolypModel(const ModelChoice& choice);

    /// An image of poor quality gets no probability. `box` is in fractions of the picture.
    [[nodiscard]] ImageScore score(const QImage& picture, const std::optional<QRectF>& box) const;

    /// As it was chosen.
    QString file;
    PolypScorer scorer;
    ModelIdentity identity;
};

/// Scores one image of the study's polyps that has no score yet, a boxed one first. False if none is left.
bool scoreNextImage(Library& library, StudyId study, const PolypModel& model);

} // namespace enteron
