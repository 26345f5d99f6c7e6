#pragma once

#include "analysis/map_job.h"

namespace enteron {

/// The rows most like this one: itself, then the likest. Those within `apart` rows of one that is listed are passed
/// over, since in a recording they show the same scene.
std::vector<int> similarRows(const Matrix& rows, int row, int apart);

/// Searches one study, and keeps its features between searches.
class SimilarFrames {
public:
    /// None if the frame is not scored.
    std::vector<FrameRange> find(Library& library, StudyId study, int frame);

private:
    /// The run and its next frame when the features were read.
    std::pair<RunId, int> m_readAt;
    MapFeatures m_features;
};

} // namespace enteron
