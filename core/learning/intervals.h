#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <random>
#include <vector>

namespace enteron {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// `measure` of the cases, with a 95% interval from resampling whole groups, whose cases are not independent. It gives
/// nothing where it is not defined.
template <typename Case, typename GroupOf, typename Measure>
std::optional<Estimate> estimateByGroup(const std::vector<Case>& cases, GroupOf groupOf, const Measure& measure) {
    constexpr int resamples = 500;
    const std::optional<double> value = measure(cases);
    if (!value) {
        return std::nullopt;
    }
    std::map<std::remove_cvref_t<std::invoke_result_t<GroupOf, const Case&>>, std::vector<Case>> byGroup;
    for (const Case& one : cases) {
        byGroup[std::invoke(groupOf, one)].push_back(one);
    }
    std::vector<const std::vector<Case>*> groups;
    groups.reserve(byGroup.size());
    for (const auto& entry : byGroup) {
        groups.push_back(&entry.second);
    }
    std::mt19937 random(1);
    std::vector<double> values;
    for (int round = 0; round < resamples; ++round) {
        std::vector<Case> drawn;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const std::vector<Case>& group = *groups[random() % groups.size()];
            drawn.insert(drawn.end(), group.begin(), group.end());
        }
        if (const std::optional<double> again = measure(drawn)) {
            values.push_back(*again);
        }
    }
    std::ranges::sort(values);
    const auto rounded = [](double figure) { return std::round(figure * 1000) / 1000; };
    const std::size_t tail = values.size() / 40;
    return Estimate{rounded(*value), rounded(values.at(tail)), rounded(values.at(values.size() - 1 - tail))};
}

} // namespace enteron
