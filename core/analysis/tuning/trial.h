#pragma once

#include <QPointF>
#include <QStringList>

#include <optional>
#include <vector>

namespace enteron {

/// What a model made of one held-out frame or polyp. The names are for display.
struct Outcome {
    QString truth;
    QString called;
    /// A lesion, or a premalignant polyp.
    bool positive = false;
    /// Suggested, or not called benign.
    bool flagged = false;
    float score = 0;
};

/// One model on the held-out patients, judged as the product would judge.
struct Trial {
    QString model;
    std::vector<Outcome> outcomes;

    [[nodiscard]] std::optional<double> auc() const;
    /// False-positive rate against sensitivity, from (0, 0) to (1, 1).
    [[nodiscard]] std::vector<QPointF> roc() const;
    /// The negative class first.
    [[nodiscard]] QStringList truths() const;
    /// With any call, if none is given.
    [[nodiscard]] int count(const QString& truth, const std::optional<QString>& called = {}) const;
    /// Those of that class that were flagged, or of the negative class that were not.
    [[nodiscard]] int hits(const QString& truth) const;
};

} // namespace enteron
