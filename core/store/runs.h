#pragma once

#include "store/database.h"
#include "study/scores.h"
#include "study/study.h"

#include <span>

namespace enteron {

using RunId = qint64;

/// One model's pass over one recording.
struct Run {
    RunId id = 0;
    ModelIdentity model;
    /// Frames before this one are stored.
    int nextFrame = 0;
    bool complete = false;
    QString precision;
    double unfamiliarShare = 0;
};

/// A row of `columns` values for each picture that has one.
struct PictureFeatures {
    std::vector<FrameRange> pictures;
    std::size_t columns = 1;
    std::vector<float> values;
};

class Runs {
    Q_DECLARE_TR_FUNCTIONS(Runs)

public:
    explicit Runs(Database& database) : m_database(database) {}

    /// Finds or creates the run, and makes it the one that the study shows. Other runs are kept.
    RunId begin(StudyId study, const ModelIdentity& model, const QString& precision);
    Run get(RunId run);
    std::optional<Run> shownFor(StudyId study);
    std::vector<Run> allFor(StudyId study);

    /// The pictures must go on from the run's next frame.
    void append(RunId run, std::span<const ScoredPicture> pictures);
    void finish(RunId run, double unfamiliarShare = 0);

    /// In order, from the chunk that begins at `firstFrame`, with probabilities but without logits and features.
    void forEachPicture(const Run& run, int firstFrame, const std::function<void(const ScoredPicture&)>& visit);
    /// The results that the study shows. If they are by the model `knownModelHash`, only those from `firstFrame` on.
    ScoreTrack track(StudyId study, const QString& knownModelHash = {}, int firstFrame = 0);
    ScoreTrack trackOf(const Run& run, int firstFrame = 0);
    PictureFeatures features(const Run& run);
    /// One after another, from every few chunks: enough to judge the whole by.
    std::vector<float> someFeatures(RunId run);

private:
    Database& m_database;
};

} // namespace enteron
