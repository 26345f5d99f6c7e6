#include "analysis/tuning/trial.h"

#include "learning/metrics.h"

#include <set>

namespace enteron {

std::optional<double> Trial::auc() const {
    std::vector<RatedSample> rated(outcomes.size());
    std::ranges::transform(outcomes, rated.begin(),
                           [](const Outcome& one) { return RatedSample{one.score, one.positive}; });
    return areaUnderCurve(std::move(rated));
}

std::vector<QPointF> Trial::roc() const {
    std::vector<Outcome> ranked = outcomes;
    std::ranges::sort(ranked, std::greater{}, &Outcome::score);
    const auto positives = static_cast<double>(std::ranges::count_if(ranked, &Outcome::positive));
    const double negatives = static_cast<double>(ranked.size()) - positives;
    std::vector<QPointF> curve{{0, 0}};
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        // Equal scores make one diagonal step.
        if (i == 0 || ranked[i].score != ranked[i - 1].score) {
            curve.push_back(curve.back());
        }
        curve.back() += ranked[i].positive ? QPointF(0, 1 / positives) : QPointF(1 / negatives, 0);
    }
    return curve;
}

QStringList Trial::truths() const {
    std::set<std::pair<bool, QString>> kinds;
    for (const Outcome& outcome : outcomes) {
        kinds.emplace(outcome.positive, outcome.truth);
    }
    QStringList names;
    std::ranges::transform(kinds, std::back_inserter(names), [](const auto& kind) { return kind.second; });
    return names;
}

int Trial::count(const QString& truth, const std::optional<QString>& called) const {
    return static_cast<int>(std::ranges::count_if(
        outcomes, [&](const Outcome& one) { return one.truth == truth && (!called || one.called == called); }));
}

int Trial::hits(const QString& truth) const {
    return static_cast<int>(std::ranges::count_if(
        outcomes, [&](const Outcome& one) { return one.truth == truth && one.flagged == one.positive; }));
}

} // namespace enteron
