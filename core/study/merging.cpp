#include "study/merging.h"

#include "study/error.h"
#include "study/terms.h"

#include <QHash>

#include <ranges>

namespace enteron {
namespace {

struct Merging {
    Q_DECLARE_TR_FUNCTIONS(Merging)
};

template <typename Value>
void fill(Value& ours, const Value& theirs, MergeOutcome& outcome) {
    if (ours == Value()) {
        ours = theirs;
    } else if (theirs != Value() && theirs != ours) {
        ++outcome.kept;
    }
}

void mergeDetails(StudyDetails& ours, const StudyDetails& theirs, MergeOutcome& outcome) {
    fill(ours.patient.name, theirs.patient.name, outcome);
    fill(ours.patient.id, theirs.patient.id, outcome);
    fill(ours.patient.birthDate, theirs.patient.birthDate, outcome);
    fill(ours.date, theirs.date, outcome);
    for (const auto text :
         {&StudyDetails::accession, &StudyDetails::device, &StudyDetails::indication, &StudyDetails::conclusion}) {
        fill(ours.*text, theirs.*text, outcome);
    }
    fill(ours.clock.captureRate, theirs.clock.captureRate, outcome);
    fill(ours.clock.statedRepeats, theirs.clock.statedRepeats, outcome);
    fill(ours.clock.readings, theirs.clock.readings, outcome);
}

/// Returns the id under which each of theirs now stands.
QHash<QString, QString> mergeFindings(Reading& ours, const Reading& theirs, MergeOutcome& outcome) {
    QHash<QString, QString> ids;
    const std::vector<Finding> before = ours.findings;
    for (const Finding& finding : theirs.findings) {
        const auto twin = std::ranges::find_if(before, [&](Finding other) {
            other.id = finding.id;
            return other == finding;
        });
        ids[finding.id] = twin != before.end() ? twin->id : finding.id;
        if (twin != before.end()) {
            ++outcome.known;
        } else if (ours.finding(finding.id) != nullptr) {
            ++outcome.kept;
        } else {
            ours.findings.push_back(finding);
            ++outcome.findings;
        }
    }
    return ids;
}

void mergeLandmarks(Reading& ours, const Reading& theirs, MergeOutcome& outcome) {
    for (const Landmark& landmark : theirs.landmarks) {
        if (const std::optional<int> frame = ours.frameOf(landmark.kind)) {
            outcome.kept += frame != landmark.frame ? 1 : 0;
            continue;
        }
        try {
            Reading with = ours;
            with.setLandmark(landmark);
            const bool withdrawsAnAnswer = with.answers != ours.answers;
            ++(withdrawsAnAnswer ? outcome.kept : outcome.landmarks);
            ours = withdrawsAnAnswer ? ours : with;
        } catch (const Error&) {
            ++outcome.kept;
        }
    }
}

template <typename Item, typename Key>
void addMissing(std::vector<Item>& ours, const std::vector<Item>& theirs, Key key, MergeOutcome& outcome) {
    for (const Item& item : theirs) {
        const auto found = std::ranges::find_if(ours, [&](const Item& other) {
            return other.id == item.id || std::invoke(key, other) == std::invoke(key, item);
        });
        if (found == ours.end()) {
            ours.push_back(item);
        } else {
            Item renamed = item;
            renamed.id = found->id;
            outcome.kept += renamed != *found ? 1 : 0;
        }
    }
}

} // namespace

QString MergeOutcome::text() const {
    const QString added = Merging::tr("Findings added: %1. Already there: %2. Landmarks set: %3.")
                              .arg(countText(findings), countText(known), countText(landmarks));
    return kept == 0 ? added
                     : added + u' ' +
                           Merging::tr("Entries that differ, and stay as they were here: %1.").arg(countText(kept));
}

bool mayBeOnePatient(const Patient& first, const Patient& second) {
    const auto agree = [](const QString& one, const QString& other) {
        return one.isEmpty() || other.isEmpty() ||
               one.simplified().compare(other.simplified(), Qt::CaseInsensitive) == 0;
    };
    return agree(first.name, second.name) && agree(first.id, second.id) &&
           agree(first.birthDate.toString(Qt::ISODate), second.birthDate.toString(Qt::ISODate));
}

MergeOutcome merge(Reading& ours, const Reading& theirs) {
    if (!mayBeOnePatient(ours.details.patient, theirs.details.patient)) {
        throw Error(Merging::tr("The file is about %1, and this study about %2. Nothing was imported.")
                        .arg(theirs.details.patient.caption(), ours.details.patient.caption()));
    }
    MergeOutcome outcome;
    mergeDetails(ours.details, theirs.details, outcome);
    const QHash<QString, QString> ids = mergeFindings(ours, theirs, outcome);
    mergeLandmarks(ours, theirs, outcome);

    Reading renamed = theirs;
    const auto idsHere = [&ids](const QString& listed) {
        QStringList here = listed.split(u' ', Qt::SkipEmptyParts);
        std::ranges::transform(here, here.begin(), [&](const QString& id) { return ids.value(id, id); });
        here.sort();
        return here.join(u' ');
    };
    for (Decision& decision : renamed.decisions) {
        decision.findingId = idsHere(decision.findingId);
    }
    std::erase_if(renamed.decisions, [&](const Decision& decision) {
        return decision.verdict == Verdict::Accepted && ours.finding(decision.findingId) == nullptr;
    });
    for (Settlement& settlement : renamed.settlements) {
        settlement = {idsHere(settlement.id), idsHere(settlement.kept)};
    }
    addMissing(
        ours.decisions, renamed.decisions, [](const Decision& one) { return std::pair(one.modelHash, one.frames); },
        outcome);
    addMissing(ours.settlements, renamed.settlements, &Settlement::id, outcome);
    addMissing(ours.answers, theirs.answers, &Answer::id, outcome);
    addMissing(ours.tags, theirs.tags, &Tag::id, outcome);
    addMissing(ours.clusterNotes, theirs.clusterNotes, &ClusterNote::id, outcome);
    return outcome;
}

void requireSound(const Reading& reading, int frameCount) {
    const FrameRange all{0, frameCount - 1};
    const auto require = [](bool holds, const QString& cause) {
        if (!holds) {
            throw Error(cause);
        }
    };
    const auto requireFrames = [&](FrameRange frames) {
        require(frames.first <= frames.last && all.contains(frames.first) && all.contains(frames.last),
                Merging::tr("frames %1 to %2 are not within the recording's 0 to %3")
                    .arg(frames.first)
                    .arg(frames.last)
                    .arg(all.last));
    };
    for (const Finding& finding : reading.findings) {
        requireFrames(finding.frames);
        require(termCodes().contains(finding.term), Merging::tr("\"%1\" is no term").arg(finding.term));
        require(finding.grade.isEmpty() || gradeCodes().contains(finding.grade),
                Merging::tr("\"%1\" is no grade").arg(finding.grade));
        require(
            !finding.id.isEmpty() && finding.frames.contains(finding.keyFrame) &&
                std::ranges::all_of(finding.marks, [&](const Mark& mark) { return mark.liesWithin(finding.frames); }),
            Merging::tr("the finding at frame %1 has a key frame or a mark outside its frames or the picture")
                .arg(finding.frames.first));
    }
    for (const Landmark& landmark : reading.landmarks) {
        requireFrames({landmark.frame, landmark.frame});
    }
    for (const Decision& decision : reading.decisions) {
        requireFrames(decision.frames);
    }
    for (const Tag& tag : reading.tags) {
        std::ranges::for_each(tag.frames.ranges(), requireFrames);
    }
    const CapsuleClock& clock = reading.details.clock;
    const int repeats = clock.statedRepeats.value_or(1);
    require(CapsuleClock::isPlausibleRate(clock.captureRate.value_or(1)) && repeats >= 1 &&
                repeats <= CapsuleClock::mostFramesPerPicture &&
                std::ranges::is_sorted(clock.readings | std::views::values) &&
                std::ranges::all_of(
                    clock.readings,
                    [&](const auto& one) { return all.contains(one.first) && one.second >= 0 && one.second < 1e7; }),
            Merging::tr("its capture rate or clock is impossible"));
}

} // namespace enteron
