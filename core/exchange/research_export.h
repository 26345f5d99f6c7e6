#pragma once

#include "store/library.h"

#include <stop_token>

namespace enteron {

/// A picture as it would be released.
struct ResearchPicture {
    /// Its frame, or its still's place in the examination.
    int number = 0;
    /// Nothing if it is withheld.
    std::optional<QImage> picture;
    /// The cells of its row in the list, after the path and the group.
    QStringList cells;
};

/// Boxes to black out as well, in fractions of each study's pictures.
using ResearchMasks = std::map<StudyId, std::vector<QRectF>>;

/// Hands over a study's labelled pictures, with at most `mostOfOneKind` of each label.
void forEachResearchPicture(Library& library, StudyId study, const std::vector<QRectF>& masks, int mostOfOneKind,
                            const std::function<void(ResearchPicture)>& receive, const std::stop_token& stop = {});

struct ResearchOutcome {
    int written = 0;
    int withheld = 0;

    [[nodiscard]] QString text() const;
};

/// Writes the pictures and their lists, and nothing that names a patient, into a folder that is new or empty. The
/// folder appears whole or not at all.
ResearchOutcome exportForResearch(Library& library, const ResearchMasks& studies, const QString& folder,
                                  const std::stop_token& stop = {});

} // namespace enteron
