#pragma once

#include <QString>

#include <vector>

namespace enteron {

struct Choice {
    QString code;
    QString name;
    int points = 0;
};

/// A field of a form. Without choices, its answer is typed.
struct Question {
    QString code;
    QString label;
    std::vector<Choice> choices;

    /// Null if that is none of the choices.
    [[nodiscard]] const Choice* choice(const QString& answer) const;
    /// For display; typed text stands for itself.
    [[nodiscard]] QString nameOf(const QString& answer) const;
};

/// In a score, one term: the first question says whether there is anything to score, and the others how much.
using QuestionGroup = std::vector<Question>;

struct FormSection {
    QString title;
    std::vector<QuestionGroup> groups;
};

using Form = std::vector<FormSection>;

Form indicationForm();
/// SB-CLEAR: a section with a group for each tertile.
Form cleanlinessForm();
/// A section for each tertile, with the villous and the ulcer term, and one for stenosis.
Form lewisForm();
/// A section for each half, with A·B and C.
Form cecdaiForm();

} // namespace enteron
