#include "analysis/analysis_job.h"

#include "analysis/recordings.h"
#include "analysis/scoring_pipeline.h"
#include "study/capsule_clock.h"
#include "study/error.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

namespace enteron {
namespace {

using Report = std::function<void(const AnalysisProgress&)>;

constexpr std::size_t picturesPerChunk = 256;

/// False if stopped while waiting.
bool claim(LibraryLock& lock, const Report& report, const std::stop_token& stop) {
    for (; !lock.tryTake(); QThread::msleep(100)) {
        if (stop.stop_requested()) {
            return false;
        }
        report({.waiting = true});
    }
    return true;
}

/// An image that cannot be read because its drive has gone must not be stored as unreadable for good.
void requireUnchanged(const Recording& recording) {
    if (!isUnchanged(recording)) {
        throw Error(AnalysisProgress::tr("%1 was changed or removed while it was being analysed.").arg(recording.path));
    }
}

/// A finished run from another machine is as good as a new one, unless a precision was asked for.
QString precisionFor(Library& library, StudyId study, const CapsuleModel& model) {
    QString precision = model.scorer.precisionName();
    for (const Run& run : library.runs().allFor(study)) {
        if (model.precision == Precision::Auto && run.complete && run.model.hash == model.identity.hash) {
            if (run.precision == model.scorer.precisionName()) {
                return run.precision;
            }
            precision = run.precision;
        }
    }
    return precision;
}

void scoreRest(Library& library, const Study& study, const Run& run, const CapsuleModel& model, const Report& report,
               const std::stop_token& stop) {
    QDateTime modified = QFileInfo(study.recording.path).lastModified();
    const std::shared_ptr<FrameSource> source = openRecording(library, study.recording);
    AnalysisProgress progress{
        .done = run.nextFrame, .expected = source->extent().expected, .device = model.scorer.device()};
    report(progress);

    // Timed from the first result, since a resumed run first has to find its place.
    QElapsedTimer clock;
    std::vector<ScoredPicture> chunk;
    const auto storeChunk = [&] {
        if (chunk.empty()) {
            return;
        }
        // Scores of another file's pictures would stay, and count once the recording is back.
        if (const QDateTime now = QFileInfo(study.recording.path).lastModified();
            std::exchange(modified, now) != now ||
            std::ranges::contains(chunk, PictureStatus::Unreadable, &ScoredPicture::status)) {
            requireUnchanged(study.recording);
        }
        library.runs().append(run.id, chunk);
        progress.done = chunk.back().frames.last + 1;
        progress.expected = source->extent().expected;
        progress.device = model.scorer.device();
        progress.framesPerSecond = 1000.0 * (progress.done - run.nextFrame) / static_cast<double>(clock.elapsed() + 1);
        chunk.clear();
        report(progress);
    };
    const auto receive = [&](ScoredPicture picture) {
        if (!clock.isValid()) {
            clock.start();
        }
        chunk.push_back(std::move(picture));
        if (chunk.size() == picturesPerChunk) {
            storeChunk();
        }
    };
    scoreFrames(*source, model.scorer, run.nextFrame, receive, stop);
    storeChunk();
    if (stop.stop_requested()) {
        return;
    }

    requireUnchanged(study.recording);
    bool anyUnreadable = false;
    library.runs().forEachPicture(
        run, 0, [&](const ScoredPicture& picture) { anyUnreadable |= picture.status == PictureStatus::Unreadable; });
    const std::vector<float> features = library.runs().someFeatures(run.id);
    const double unfamiliarShare = features.empty() ? 0 : model.scorer.unfamiliarShare(features);
    library.database().write([&] {
        library.studies().setExtent(study.id, source->extent().frames,
                                    anyUnreadable ? Integrity::Damaged : source->extent().integrity,
                                    source->framesPerPicture());
        library.runs().finish(run.id, unfamiliarShare);
    });
}

} // namespace

std::optional<int> AnalysisProgress::percent() const {
    return expected > 0 ? std::optional(static_cast<int>(std::min<qint64>(99, qint64{100} * done / expected)))
                        : std::nullopt;
}

QString AnalysisProgress::text() const {
    if (waiting) {
        return tr("Waiting for another Enteron that is analysing this recording");
    }
    const std::optional<int> share = percent();
    QStringList parts{share ? tr("Analysing %1%").arg(*share) : tr("Analysing frame %1").arg(countText(done))};
    if (framesPerSecond > 0) {
        parts << tr("%1 frames/s").arg(countText(qRound(framesPerSecond)));
    }
    parts << deviceName(device);
    if (share && framesPerSecond > 0) {
        const int seconds = qCeil((expected - done) / framesPerSecond);
        parts << tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, u'0');
    }
    return parts.join(" · ");
}

Run analyseStudy(Library& library, StudyId study, const CapsuleModel& model, const Report& report,
                 const std::stop_token& stop) {
    const RunId id = library.runs().begin(study, model.identity, precisionFor(library, study, model));
    try {
        library.studies().setAnalysisState(study, AnalysisState::Pending);
        LibraryLock lock(library.folder(), LibraryLock::Part::Runs, id);
        if (claim(lock, report, stop) && !library.runs().get(id).complete) {
            scoreRest(library, library.studies().get(study), library.runs().get(id), model, report, stop);
        }
    } catch (const std::exception& error) {
        library.studies().setAnalysisState(study, AnalysisState::Failed, messageOf(error));
        throw;
    }
    Run run = library.runs().get(id);
    if (run.complete) {
        library.studies().setAnalysisState(study, AnalysisState::Finished);
    }
    return run;
}

} // namespace enteron
