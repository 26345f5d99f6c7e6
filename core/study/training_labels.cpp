#include "study/training_labels.h"

#include "study/comparison.h"
#include "study/suggestions.h"
#include "study/terms.h"

#include <QSet>

namespace enteron {
namespace {

/// A lesion is often in view before and after the frames that were marked.
constexpr int picturesAway = 25;

QSet<QString> disputedFindings(const Reading& reading, const QStringList& readers) {
    QSet<QString> ids;
    for (auto first = readers.begin(); first != readers.end(); ++first) {
        for (auto second = std::next(first); second != readers.end(); ++second) {
            for (const ComparedLesion& lesion : compareReaders(reading, *first, *second)) {
                if (!lesion.settlement && lesion.agreement() != Agreement::Agreed) {
                    ids << lesion.either().id << lesion.second.value_or(lesion.either()).id;
                }
            }
        }
    }
    return ids;
}

/// An episode bridges pictures without the lesion, so of an accepted one only the suspicious pictures count.
FrameSet framesShowing(const Finding& finding, const ScoreTrack& track) {
    if (finding.origin != FindingOrigin::AcceptedSuggestion) {
        return FrameSet({finding.frames});
    }
    std::vector<FrameRange> frames{{finding.keyFrame, finding.keyFrame}};
    for (int frame = finding.frames.first; frame <= finding.frames.last; ++frame) {
        const PictureSummary* picture = track.at(frame);
        if ((picture != nullptr && track.isSuspicious(*picture)) || !finding.marksOn({frame, frame}).empty()) {
            frames.push_back({frame, frame});
        }
    }
    return FrameSet(frames);
}

} // namespace

TrainingLabels trainingLabelsOf(const Reading& reading, const ScoreTrack& track, const FrameSet& finishedRead,
                                const QStringList& readers) {
    TrainingLabels labels;
    const auto add = [](FrameSet& set, const FrameSet& more) { set = set.united(more); };
    const QSet<QString> disputedIds = disputedFindings(reading, readers);
    FrameSet disputed;
    for (const Finding& finding : reading.reportedFindings()) {
        if (disputedIds.contains(finding.id)) {
            add(disputed, FrameSet({finding.frames}));
        } else {
            add(labels.lesions[generalTerm(finding.term)], framesShowing(finding, track));
        }
    }
    for (const Tag& tag : reading.tags) {
        add(tag.label == normalTag ? labels.saidNormal : labels.lesions[generalTerm(tag.label)], tag.frames);
        for (const Tag& other : reading.tags) {
            if (other.label != tag.label &&
                (other.label == normalTag || generalTerm(other.label) != generalTerm(tag.label))) {
                add(disputed, tag.frames.without(tag.frames.without(other.frames)));
            }
        }
    }
    // A lesion that someone has tagged normal is disputed too.
    add(disputed, labels.saidNormal);
    FrameSet nearLesion;
    for (auto& [term, frames] : labels.lesions) {
        add(nearLesion, frames);
        frames = frames.without(disputed);
    }
    const int reach = picturesAway * reading.details.clock.framesPerPicture().value_or(1);
    for (const Finding& finding : reading.findings) {
        add(nearLesion, FrameSet({{finding.frames.first - reach, finding.frames.last + reach}}));
    }
    for (const Decision& decision : reading.decisions) {
        if (decision.verdict == Verdict::Rejected) {
            add(labels.saidNormal, FrameSet({decision.frames}));
        }
    }
    labels.saidNormal = labels.saidNormal.without(nearLesion);
    // A suggestion that nobody has rejected may be a lesion that was read past.
    labels.readNormal =
        finishedRead.without(nearLesion).without(labels.saidNormal).without(framesOf(suggestionsOf(track, {})));
    labels.lesions.erase(unlabelledTerm);
    return labels;
}

} // namespace enteron
