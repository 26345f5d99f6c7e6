#include "analysis/scoring_pipeline.h"

#include "media/model_input.h"
#include "study/error.h"

#include <QThreadPool>

#include <deque>
#include <future>

namespace enteron {
namespace {

/// Each worker holds a batch's feature maps, about 30 MB, and one decoder cannot feed more.
constexpr int mostWorkers = 16;

struct WaitingPicture {
    FrameRange frames;
    std::function<QImage()> picture;
};

using Batch = std::vector<WaitingPicture>;
using Results = std::vector<ScoredPicture>;

ScoredPicture prepare(const WaitingPicture& waiting, int side, std::span<std::uint8_t> input) {
    try {
        const PreparedPicture prepared = prepareModelInput(waiting.picture(), {side, side}, input);
        return {.frames = waiting.frames,
                .status = prepared.fieldFound && isAssessable(input) ? PictureStatus::Scored : PictureStatus::NoField,
                .colour = prepared.meanColour};
    } catch (const Error&) {
        return {.frames = waiting.frames, .status = PictureStatus::Unreadable};
    }
}

Results scoreBatch(const Batch& batch, const CapsuleScorer& scorer) {
    computeOnThisThreadOnly();
    const int side = scorer.card().architecture.inputSide;
    std::vector<std::uint8_t> inputs(batch.size() * InputSize{side}.bytes());
    std::size_t filled = 0;
    Results results;
    for (const WaitingPicture& waiting : batch) {
        results.push_back(prepare(waiting, side, std::span(inputs).subspan(filled, InputSize{side}.bytes())));
        filled += results.back().status == PictureStatus::Scored ? InputSize{side}.bytes() : 0;
    }
    if (filled == 0) {
        return results;
    }
    std::vector<PictureScore> scores = scorer.score(std::span(inputs).first(filled));
    auto score = scores.begin();
    for (ScoredPicture& result : results) {
        if (result.status == PictureStatus::Scored) {
            result.probabilities = scorer.card().calibration.probabilities(score->logits);
            result.logits = std::move(score->logits);
            result.feature = std::move(score->feature);
            ++score;
        }
    }
    return results;
}

} // namespace

void scoreFrames(FrameSource& source, const CapsuleScorer& scorer, int first,
                 const std::function<void(ScoredPicture)>& receive, const std::stop_token& stop) {
    QThreadPool workers;
    workers.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostWorkers));
    std::deque<std::future<Results>> underWay;
    const auto collectDownTo = [&](int remaining) {
        for (; std::ssize(underWay) > remaining && !stop.stop_requested(); underWay.pop_front()) {
            for (ScoredPicture& picture : underWay.front().get()) {
                receive(std::move(picture));
            }
        }
    };

    Batch batch;
    const auto dispatch = [&] {
        std::packaged_task task([&scorer, full = std::exchange(batch, {})] { return scoreBatch(full, scorer); });
        underWay.push_back(task.get_future());
        workers.start(std::move(task));
        // Waiting pictures are most of the memory, and a GPU's batches are large.
        collectDownTo((scorer.device() == Device::Cuda ? 1 : 3) * workers.maxThreadCount());
    };
    source.scan(
        first,
        [&](ScannedFrame frame) {
            if (frame.repeatsPrevious && !batch.empty()) {
                batch.back().frames.last = frame.number;
                return;
            }
            // Only now is the last picture of a full batch known to have ended.
            if (std::ssize(batch) >= scorer.batchSize()) {
                dispatch();
            }
            batch.push_back({.frames = {frame.number, frame.number}, .picture = std::move(frame.picture)});
        },
        stop);
    dispatch();
    collectDownTo(0);
    workers.clear();
}

} // namespace enteron
