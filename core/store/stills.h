#pragma once

#include "store/database.h"
#include "study/polyp_audit.h"

#include <QImage>

namespace enteron {

struct Still {
    QString name;
    QString sha256;
    QImage thumbnail;
};

struct MappedPolypImage {
    LibraryPolyp entry;
    std::optional<QRectF> box;
    QByteArray encodedThumbnail;
    std::vector<float> feature;
};

/// A colonoscopy's pictures, kept in the library as they were encoded, and the polyp model's scores for them.
class Stills {
public:
    explicit Stills(Database& database) : m_database(database) {}

    StillId add(StudyId study, const Still& still, const QByteArray& encoded);
    /// Those with an id above `after`.
    std::map<StillId, Still> list(StudyId study, StillId after = 0);
    QByteArray encoded(StillId still);
    /// The study in which this picture is in use.
    std::optional<StudyId> studyUsing(const QString& sha256);

    /// Makes it the model whose scores the study shows. Other models' scores are kept.
    void useModel(StudyId study, const ModelIdentity& model);
    void addScore(const QString& modelHash, const PolypImage& image, const ImageScore& score);
    /// Without the features. By default those of the model that the study shows.
    PolypScores scores(StudyId study, const std::optional<QString>& modelHash = {});

    void setVotesHidden(bool hidden);
    /// Invalid if they are not.
    QDateTime votesHiddenSince();

    /// Of all examinations.
    std::vector<LibraryPolyp> allPolyps();
    /// The scored images of those polyps. A polyp whose vote is hidden is left out, as its place would tell.
    std::vector<MappedPolypImage> mappedImages();

private:
    Database& m_database;
};

} // namespace enteron
