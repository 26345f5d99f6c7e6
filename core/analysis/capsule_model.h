#pragma once

#include "learning/capsule_scorer.h"
#include "study/scores.h"

namespace enteron {

enum class ModelKind : std::uint8_t { Capsule, Polyp };

/// "capsule" or "polyp".
QString codeOf(ModelKind kind);

/// Which model to run, and where.
struct ModelChoice {
    /// Empty for the shipped one.
    QString file;
    DeviceChoice device = DeviceChoice::Auto;
    Precision precision = Precision::Auto;
};

struct CapsuleModel {
    explicit CapsuleModel(const ModelChoice& choice);

    /// As it was chosen.
    QString file;
    Precision precision;
    CapsuleScorer scorer;
    ModelIdentity identity;
};

/// Loads the chosen model into `model`, unless that holds it already.
template <typename Model>
const Model& loaded(std::unique_ptr<Model>& model, const ModelChoice& choice) {
    if (!model || model->file != choice.file) {
        model = std::make_unique<Model>(choice);
    }
    return *model;
}

/// The chosen file, or the shipped model of that kind, which is in share/enteron/models beside the program's folder.
QString modelFile(const ModelChoice& choice, ModelKind kind);

} // namespace enteron
