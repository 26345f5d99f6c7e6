#pragma once

#include "store/runs.h"
#include "study/feature_map.h"

namespace enteron {

/// One feature map for each run.
class Maps {
public:
    explicit Maps(Database& database) : m_database(database) {}

    void store(RunId run, const FeatureMap& map);
    /// Of the run that the study shows. Empty if there is none, or if it is damaged: it can be made again.
    FeatureMap shownFor(StudyId study);

private:
    Database& m_database;
};

} // namespace enteron
