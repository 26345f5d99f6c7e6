#pragma once

#include "store/database.h"
#include "study/polyp.h"
#include "study/study.h"

namespace enteron {

/// The tables of a reading's polyps and their images, for Readings.
class PolypRecords {
public:
    explicit PolypRecords(Database& database) : m_database(database) {}

    std::vector<Polyp> loadPolyps(StudyId study);
    std::vector<PolypImage> loadImages(StudyId study);
    void store(StudyId study, const Polyp& polyp);
    void store(StudyId study, const PolypImage& image);

private:
    Database& m_database;
};

} // namespace enteron
