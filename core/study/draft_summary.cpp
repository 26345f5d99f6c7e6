#include "study/draft_summary.h"

#include "study/bowel_scores.h"
#include "study/language.h"
#include "study/terms.h"
#include "study/transit.h"

namespace enteron {
namespace {

struct Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)
};

/// Active bleeding first, then other blood, then by bleeding potential.
std::tuple<bool, bool, qsizetype> urgencyOf(const Finding& finding) {
    return {finding.term == "fresh_blood", generalTerm(finding.term) == "blood", gradeCodes().indexOf(finding.grade)};
}

QString sentenceOn(const std::vector<Finding>& alike, const Reading& reading, const TransitTimes& transit) {
    const Finding& first = alike.front();
    QStringList places;
    for (const Finding& finding : alike) {
        const Location location = transit.locate(finding.frames.first);
        if (const QString organ = midSentence(Location{.organ = location.organ}.text()); !organ.isEmpty()) {
            places << (location.tertile ? Draft::tr("%1, tertile %2").arg(organ).arg(*location.tertile) : organ);
        }
    }
    places.removeDuplicates();
    const QString title =
        first.term == "fresh_blood" ? Draft::tr("Active bleeding: %1").arg(first.title()) : first.title();
    const QString position = reading.details.clock.position(first.frames.first);
    const QString seen =
        alike.size() == 1
            ? Draft::tr("%1, at %2").arg(title, position)
            : Draft::tr("%1, recorded %2 times, first at %3").arg(title, countText(std::ssize(alike)), position);
    return places.isEmpty() ? seen + u'.' : seen + " (" + places.join("; ") + ").";
}

} // namespace

QString draftPolypSummary(const Reading& reading) {
    QStringList lines;
    for (const Polyp& polyp : reading.polyps) {
        QStringList parts{polyp.description(), polyp.callText(), nameOf(PolypField::Action, polyp[PolypField::Action])};
        parts << (polyp.awaitsHistology() ? Draft::tr("Histology is awaited") : QString());
        parts << (polyp.histologyText().isEmpty() ? QString() : Draft::tr("Histology: %1").arg(polyp.histologyText()));
        parts.removeAll(QString());
        lines << (parts.isEmpty() ? polyp.title() : polyp.title() + ": " + parts.join(". ")) + u'.';
    }
    return lines.isEmpty() ? Draft::tr("No polyps have been recorded.") : lines.join(u'\n');
}

QString draftSummary(const Reading& reading, std::optional<int> frameCount) {
    const TransitTimes transit(reading, frameCount);
    std::vector<Finding> findings = reading.reportedFindings();
    std::ranges::stable_sort(findings, std::greater{}, urgencyOf);
    QStringList lines;
    if (findings.empty()) {
        lines << Draft::tr("No findings have been recorded.");
    }
    while (!findings.empty()) {
        const auto others = std::ranges::stable_partition(
            findings, [title = findings.front().title()](const Finding& one) { return one.title() == title; });
        lines << sentenceOn({findings.begin(), others.begin()}, reading, transit);
        findings.erase(findings.begin(), others.begin());
    }
    for (const auto& [form, score] : {std::pair(Draft::tr("Lewis score %1."), lewisScoreOf(reading)),
                                      std::pair(Draft::tr("CECDAI %1."), cecdaiOf(reading)),
                                      std::pair(Draft::tr("Cleanliness (SB-CLEAR) %1."), cleanlinessOf(reading))}) {
        if (score.value) {
            lines << form.arg(score.text());
        }
    }
    if (transit.completeness() == Completeness::Reached) {
        const std::optional<Duration> time = transit.smallBowel();
        lines << (time ? Draft::tr("The capsule reached the caecum; small-bowel transit took %1.").arg(time->text())
                       : Draft::tr("The capsule reached the caecum."));
    } else if (transit.completeness() == Completeness::NotReached) {
        lines << Draft::tr("The capsule did not reach the caecum during the recording. Confirm its excretion: by X-ray "
                           "if it is not seen within 15 days, or at once if there are symptoms.");
    }
    return lines.join(u'\n');
}

} // namespace enteron
