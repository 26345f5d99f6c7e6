#include "analysis/evaluation.h"

#include "analysis/heat_maps.h"
#include "analysis/scoring_pipeline.h"
#include "analysis/training_set.h"
#include "learning/capsule_classes.h"
#include "learning/metrics.h"
#include "study/error.h"
#include "study/suggestions.h"
#include "study/terms.h"

#include <nlohmann/json.hpp>

namespace enteron {

namespace {

using Json = nlohmann::ordered_json;

/// The peak is the middle of the hottest cell.
Json peaksInBoxes(const CapsuleScorer& scorer, const FrameSource& source, std::span<const LabelledFrame> frames) {
    const std::unique_ptr<FrameReader> reader = source.openReader();
    int boxed = 0;
    int hits = 0;
    for (const LabelledFrame& frame : frames) {
        if (frame.box) {
            const QImage picture = reader->read(frame.frame);
            const std::optional<QPointF> peak = heatMapOf(scorer, picture).peak();
            ++boxed;
            hits += peak && frame.box->contains(peak->x() * picture.width(), peak->y() * picture.height()) ? 1 : 0;
        }
    }
    return {{"boxed_frames", boxed}, {"peak_in_box", hits}};
}

/// A run of frames with one label is found if one of its frames is in an episode, or is one of the evenly spaced
/// frames.
Json shortlistFigures(const ScoreTrack& track, std::span<const LabelledFrame> frames) {
    constexpr std::size_t looks = 20;
    std::vector<FrameRange> lesionRuns;
    std::map<QStringList, std::vector<FrameRange>> byLabel;
    for (const LabelledFrame& frame : frames) {
        byLabel[frame.labels].push_back({frame.frame, frame.frame});
    }
    byLabel.erase({normalTag});
    for (const auto& [labels, labelled] : byLabel) {
        std::ranges::copy(FrameSet(labelled).ranges(), std::back_inserter(lesionRuns));
    }
    const auto touching = [](const std::vector<FrameRange>& runs, const FrameSet& others) {
        return std::ranges::count_if(
            runs, [&](FrameRange run) { return FrameSet({run}).without(others).count() < run.count(); });
    };
    const std::vector<Suggestion> episodes = suggestionsOf(track, {});
    std::vector<FrameRange> spans(episodes.size());
    std::ranges::transform(episodes, spans.begin(), &Suggestion::frames);
    std::vector<FrameRange> evenlySpaced;
    for (std::size_t look = 0; look < looks; ++look) {
        const auto frame = static_cast<int>((2 * look + 1) * track.frameCount() / (2 * looks));
        evenlySpaced.push_back({frame, frame});
    }
    const auto falseEpisodes = std::ssize(spans) - touching(spans, FrameSet(lesionRuns));
    return {{"lesion_runs", lesionRuns.size()},
            {"runs_in_top_20_episodes",
             touching(lesionRuns, framesOf(std::span(episodes).first(std::min(looks, episodes.size()))))},
            {"runs_in_20_evenly_spaced_frames", touching(lesionRuns, FrameSet(evenlySpaced))},
            {"episodes", episodes.size()},
            {"false_episodes_per_10000_frames", qRound(1e4 * static_cast<double>(falseEpisodes) / track.frameCount())}};
}

} // namespace

std::string evaluateModel(const CapsuleScorer& scorer, FrameSource& source, std::span<const LabelledFrame> frames,
                          const std::function<void(int)>& report) {
    const ModelCard& card = scorer.card();
    const std::vector<SampleLabel> labels = sampleLabels(frames, card.architecture.classes);

    ScoreRows byFrame;
    ScoreTrack track{.model = {.threshold = card.threshold}, .complete = true};
    const auto receive = [&](const ScoredPicture& picture) {
        if (picture.status == PictureStatus::Unreadable) {
            throw Error(QCoreApplication::translate("Evaluation", "%1 is damaged or is not an image.")
                            .arg(source.fileName(picture.frames.first)));
        }
        byFrame.resize(picture.frames.last + 1, picture.probabilities);
        track.pictures.push_back(summarise(picture));
        report(picture.frames.last + 1);
    };
    scoreFrames(source, scorer, 0, receive, {});

    ScoreRows rows;
    int withoutField = 0;
    for (const LabelledFrame& frame : frames) {
        if (frame.frame >= std::ssize(byFrame)) {
            throw Error(
                QCoreApplication::translate("Evaluation", "Frame %1 is labelled, but the recording has only %2 frames.")
                    .arg(frame.frame)
                    .arg(byFrame.size()));
        }
        std::vector<float>& row = rows.emplace_back(byFrame[frame.frame]);
        if (row.empty()) {
            row.resize(card.architecture.classes.size());
            row[normalClass] = 1;
            ++withoutField;
        }
    }
    nlohmann::ordered_json result{
        {"model", card.name}, {"precision", scorer.precisionName()}, {"frames_without_field", withoutField}};
    result.update(capsuleMetrics(card.architecture.classes, rows, labels, card.threshold));
    if (frames.front().path.isEmpty()) {
        result["shortlist"] = shortlistFigures(track, frames);
    } else if (scorer.canLocate()) {
        result["heat_map"] = peaksInBoxes(scorer, source, frames);
    }
    return result.dump(2);
}

} // namespace enteron
