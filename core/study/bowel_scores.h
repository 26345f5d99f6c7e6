#pragma once

#include "study/forms.h"
#include "study/reading.h"

namespace enteron {

struct BowelScore {
    /// Nothing until the whole form is answered.
    std::optional<int> value;
    /// A stable code and its name, where the score has grades.
    QString grade;
    QString gradeName;
    /// A line for each part that is answered, with "?" for what it lacks.
    QStringList arithmetic;

    /// "768, mild" or "Not scored".
    [[nodiscard]] QString text() const;
};

BowelScore cleanlinessOf(const Reading& reading);
/// Gralnek et al. 2008.
BowelScore lewisScoreOf(const Reading& reading);
BowelScore cecdaiOf(const Reading& reading);

} // namespace enteron
