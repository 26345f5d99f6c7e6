#include "study/forms.h"

#include <QCoreApplication>

namespace enteron {
namespace {

struct Forms {
    Q_DECLARE_TR_FUNCTIONS(Forms)

public:
    static std::vector<Choice> yesOrNo(int yes = 0, int no = 0) {
        return {{"yes", tr("Yes"), yes}, {"no", tr("No"), no}};
    }

    static std::vector<Choice> extents(int shortPoints, int longPoints, int wholePoints) {
        return {{"short", tr("Short, up to 10%"), shortPoints},
                {"long", tr("Long, 11–50%"), longPoints},
                {"whole", tr("Whole, over 50%"), wholePoints}};
    }

    static QString tertile(int number) { return tr("Tertile %1").arg(number); }

    static FormSection lewisTertile(int number) {
        const QString prefix = QString("lewis_%1_").arg(number);
        const QuestionGroup villous{
            {prefix + "villi", tr("Villi"), {{"normal", tr("Normal"), 0}, {"oedematous", tr("Oedematous"), 1}}},
            {prefix + "villi_extent", tr("Extent"), extents(8, 12, 20)},
            {prefix + "villi_pattern",
             tr("Pattern"),
             {{"single", tr("Single"), 1}, {"patchy", tr("Patchy"), 14}, {"diffuse", tr("Diffuse"), 17}}}};
        const QuestionGroup ulcers{
            {prefix + "ulcers",
             tr("Ulcers"),
             {{"none", tr("None"), 0},
              {"single", tr("Single"), 3},
              {"few", tr("Two to seven"), 5},
              {"many", tr("Eight or more"), 10}}},
            {prefix + "ulcers_extent", tr("Extent"), extents(5, 10, 15)},
            {prefix + "ulcers_size",
             tr("Circumference"),
             {{"small", tr("Under ¼"), 9}, {"medium", tr("¼ to ½"), 12}, {"large", tr("Over ½"), 18}}}};
        return {tertile(number), {villous, ulcers}};
    }

    static FormSection cecdaiHalf(const QString& half, const QString& title) {
        const Question inflammation{"cecdai_" + half + "_inflammation",
                                    tr("A, inflammation"),
                                    {{"none", tr("None"), 0},
                                     {"mild", tr("Mild to moderate oedema, hyperaemia or denudation"), 1},
                                     {"severe", tr("Severe oedema, hyperaemia or denudation"), 2},
                                     {"small_ulcer", tr("Ulcer under 5 mm"), 3},
                                     {"medium_ulcer", tr("Ulcer of 5–20 mm"), 4},
                                     {"large_ulcer", tr("Ulcer over 20 mm"), 5}}};
        const Question extent{"cecdai_" + half + "_extent",
                              tr("B, extent"),
                              {{"none", tr("None"), 0},
                               {"focal", tr("Focal"), 1},
                               {"patchy", tr("Patchy"), 2},
                               {"diffuse", tr("Diffuse"), 3}}};
        const Question stricture{"cecdai_" + half + "_stricture",
                                 tr("C, stricture"),
                                 {{"none", tr("None"), 0},
                                  {"single", tr("Single, passed"), 1},
                                  {"multiple", tr("Multiple, passed"), 2},
                                  {"obstructing", tr("Obstructing"), 3}}};
        return {title, {{inflammation, extent}, {stricture}}};
    }
};

} // namespace

const Choice* Question::choice(const QString& answer) const {
    const auto found = std::ranges::find(choices, answer, &Choice::code);
    return found == choices.end() ? nullptr : &*found;
}

QString Question::nameOf(const QString& answer) const {
    return choice(answer) != nullptr ? choice(answer)->name : answer;
}

Form indicationForm() {
    const Question reason{"indication",
                          Forms::tr("Reason"),
                          {{"overt_bleeding", Forms::tr("Overt bleeding")},
                           {"occult_bleeding", Forms::tr("Occult bleeding")},
                           {"crohns_disease", Forms::tr("Crohn's disease")},
                           {"tumour", Forms::tr("Tumour or polyposis")},
                           {"coeliac_disease", Forms::tr("Coeliac disease")},
                           {"other", Forms::tr("Other")}}};
    return {{{},
             {{reason},
              {{"haemoglobin", Forms::tr("Haemoglobin"), {}}},
              {{"antithrombotics", Forms::tr("Antithrombotics"), Forms::yesOrNo()}},
              {{"nsaids", Forms::tr("NSAIDs"), Forms::yesOrNo()}}}}};
}

Form cleanlinessForm() {
    FormSection section{.title = Forms::tr("Mucosa seen")};
    for (const int number : {1, 2, 3}) {
        section.groups.push_back({{QString("cleanliness_%1").arg(number),
                                   Forms::tertile(number),
                                   {{"0", Forms::tr("Under 50%"), 0},
                                    {"1", Forms::tr("50–75%"), 1},
                                    {"2", Forms::tr("Over 75%"), 2},
                                    {"3", Forms::tr("Over 90%"), 3}}}});
    }
    return {section};
}

Form lewisForm() {
    const QuestionGroup stenosis{{"lewis_stenosis",
                                  Forms::tr("Stenosis"),
                                  {{"none", Forms::tr("None"), 0},
                                   {"single", Forms::tr("Single"), 14},
                                   {"multiple", Forms::tr("Multiple"), 20}}},
                                 {"lewis_stenosis_ulcerated", Forms::tr("Ulcerated"), Forms::yesOrNo(24, 2)},
                                 {"lewis_stenosis_traversed", Forms::tr("Traversed"), Forms::yesOrNo(7, 10)}};
    return {
        Forms::lewisTertile(1), Forms::lewisTertile(2), Forms::lewisTertile(3), {Forms::tr("Whole study"), {stenosis}}};
}

Form cecdaiForm() {
    return {Forms::cecdaiHalf("proximal", Forms::tr("Proximal half")),
            Forms::cecdaiHalf("distal", Forms::tr("Distal half"))};
}

} // namespace enteron
