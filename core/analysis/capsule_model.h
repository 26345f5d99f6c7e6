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

/// The chosen file, or the shipped model of that kind, which is in share/enteron/models beside the program's folder.
QString modelFile(const ModelChoice& choice, const QString& kind);

} // namespace enteron
