#include "analysis/evaluation.h"

#include "analysis/scoring_pipeline.h"
#include "analysis/training_set.h"
#include "learning/capsule_classes.h"
#include "learning/metrics.h"
#include "study/error.h"

#include <nlohmann/json.hpp>

namespace enteron {

std::string evaluateModel(const CapsuleScorer& scorer, FrameSource& source, std::span<const LabelledFrame> frames,
                          const std::function<void(int)>& report) {
    const ModelCard& card = scorer.card();
    const std::vector<SampleLabel> labels = sampleLabels(frames, card.architecture.classes);

    ScoreRows byFrame;
    const auto receive = [&](const ScoredPicture& picture) {
        if (picture.status == PictureStatus::Unreadable) {
            throw Error(QCoreApplication::translate("Evaluation", "%1 is damaged or is not an image.")
                            .arg(source.fileName(picture.frames.first)));
        }
        byFrame.resize(picture.frames.last + 1, picture.probabilities);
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
    nlohmann::ordered_json result{{"model", card.name}, {"frames_without_field", withoutField}};
    result.update(capsuleMetrics(card.architecture.classes, rows, labels, card.threshold));
    return result.dump(2);
}

} // namespace enteron
