#include "study/bowel_scores.h"

namespace enteron {
namespace {

struct Scores {
    Q_DECLARE_TR_FUNCTIONS(Scores)
};

/// A number with its derivation.
struct Figure {
    int value = 0;
    QString text;

    [[nodiscard]] bool isKnown() const { return !text.contains(u'?'); }
    [[nodiscard]] QString result() const { return isKnown() ? countText(value) : "?"; }
    [[nodiscard]] QString equation() const { return text == result() ? text : text + " = " + result(); }
};

Figure productOf(const QuestionGroup& group, const Reading& reading) {
    int product = 1;
    QStringList factors;
    for (const Question& question : group) {
        const Choice* choice = question.choice(reading.answer(question.code));
        factors << (choice != nullptr ? QString::number(choice->points) : "?");
        product *= choice != nullptr ? choice->points : 1;
        if (product == 0 || factors.front() == "?") {
            break;
        }
    }
    return {product, factors.join("·")};
}

Figure sumOf(const std::vector<Figure>& terms) {
    Figure sum;
    for (const Figure& term : terms) {
        sum = {sum.value + term.value, sum.text.isEmpty() ? term.text : sum.text + " + " + term.text};
    }
    return sum;
}

/// Each section's sum of products. The arithmetic of those that have been begun goes into `score`.
std::vector<Figure> sectionsOf(const Form& form, const Reading& reading, BowelScore& score) {
    std::vector<Figure> sections;
    for (const FormSection& section : form) {
        std::vector<Figure> terms(section.groups.size());
        std::ranges::transform(section.groups, terms.begin(),
                               [&](const auto& group) { return productOf(group, reading); });
        const Figure sum = sumOf(terms);
        if (std::ranges::any_of(terms, [](const Figure& term) { return term.text != "?"; })) {
            score.arithmetic << section.title + ": " + sum.equation();
        }
        sections.push_back({sum.value, sum.result()});
    }
    return sections;
}

} // namespace

QString BowelScore::text() const {
    if (!value) {
        return Scores::tr("Not scored");
    }
    return gradeName.isEmpty() ? countText(*value) : countText(*value) + ", " + gradeName;
}

BowelScore cleanlinessOf(const Reading& reading) {
    BowelScore score;
    const Form form = cleanlinessForm();
    if (const Figure sum = sectionsOf(form, reading, score).front(); sum.isKnown()) {
        // That covers a sum of 5 or less.
        const bool adequate = std::ranges::all_of(
            form.front().groups, [&](const QuestionGroup& tertile) { return productOf(tertile, reading).value > 1; });
        score.value = sum.value;
        score.grade = adequate ? "adequate" : "inadequate";
        score.gradeName = adequate ? Scores::tr("adequate") : Scores::tr("inadequate");
    }
    return score;
}

BowelScore lewisScoreOf(const Reading& reading) {
    BowelScore score;
    const std::vector<Figure> sections = sectionsOf(lewisForm(), reading, score);
    if (std::ranges::all_of(sections, &Figure::isKnown)) {
        const Figure worst = *std::ranges::max_element(sections.begin(), sections.end() - 1, {}, &Figure::value);
        const Figure total = sumOf({worst, sections.back()});
        const int grade = (total.value >= 135 ? 1 : 0) + (total.value >= 790 ? 1 : 0);
        score.value = total.value;
        score.grade = QStringList{"normal", "mild", "moderate_to_severe"}.at(grade);
        score.gradeName =
            QStringList{Scores::tr("below 135"), Scores::tr("mild"), Scores::tr("moderate to severe")}.at(grade);
        score.arithmetic << Scores::tr("Worst tertile and stenosis: %1").arg(total.equation());
    }
    return score;
}

BowelScore cecdaiOf(const Reading& reading) {
    BowelScore score;
    if (const Figure total = sumOf(sectionsOf(cecdaiForm(), reading, score)); total.isKnown()) {
        score.value = total.value;
        score.arithmetic << Scores::tr("Both halves: %1").arg(total.equation());
    }
    return score;
}

} // namespace enteron
