#pragma once

#include "learning/capsule_scorer.h"
#include "study/scores.h"

namespace enteron {

/// Which model to run, and where.
struct ModelChoice {
    /// Empty for the shipped one.
    QString file;
    DeviceChoice device = DeviceChoice::Auto;
};

struct CapsuleModel {
    explicit CapsuleModel(const ModelChoice& choice);

    CapsuleScorer scorer;
    ModelIdentity identity;
};

/// In share/enteron/models, beside the folder of the running program.
QString shippedCapsuleModel();

} // namespace enteron
