#include "study/reading.h"

namespace enteron {

const Finding* Reading::finding(const QString& id) const {
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return found == findings.end() ? nullptr : &*found;
}

Finding* Reading::finding(const QString& id) {
    return const_cast<Finding*>(std::as_const(*this).finding(id));
}

void Reading::decide(const Decision& decision, const Finding& finding) {
    const auto earlier = std::ranges::find_if(decisions, [&](const Decision& other) {
        return other.modelHash == decision.modelHash && other.frames == decision.frames;
    });
    if (earlier != decisions.end()) {
        if (earlier->verdict == decision.verdict) {
            return;
        }
        std::erase_if(findings, [&](const Finding& accepted) { return accepted.id == earlier->findingId; });
        decisions.erase(earlier);
    }
    decisions.push_back(decision);
    if (decision.verdict == Verdict::Accepted) {
        findings.push_back(finding);
    }
}

void Reading::removeFinding(const QString& id) {
    std::erase_if(decisions, [&](const Decision& decision) { return decision.findingId == id; });
    std::erase_if(findings, [&](const Finding& candidate) { return candidate.id == id; });
}

} // namespace enteron
