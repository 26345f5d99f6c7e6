#include "study/edit_summary.h"

#include "study/forms.h"
#include "study/transit.h"

#include <ranges>

namespace enteron {
namespace {

struct EditSummary {
    Q_DECLARE_TR_FUNCTIONS(EditSummary)
};

/// Names the one item, or counts several.
template <typename Item, typename Name>
QString changeOf(const std::vector<Item>& before, const std::vector<Item>& after, const QString& plural, Name name) {
    const std::vector<Item>& items = after.empty() ? before : after;
    if (items.empty()) {
        return {};
    }
    const QString what = items.size() == 1 ? name(items.front()) : plural + " (" + countText(std::ssize(items)) + u')';
    if (before.empty() || after.empty()) {
        return (before.empty() ? EditSummary::tr("Added: %1") : EditSummary::tr("Removed: %1")).arg(what);
    }
    return EditSummary::tr("Changed: %1").arg(what);
}

QString answerText(const Answer& answer) {
    for (const Form& form : {indicationForm(), cleanlinessForm(), lewisForm(), cecdaiForm()}) {
        for (const FormSection& section : form) {
            for (const Question& question : section.groups | std::views::join) {
                if (question.code == answer.id) {
                    const QString text = question.label + " – " + question.nameOf(answer.value);
                    return section.title.isEmpty() ? text : section.title + ", " + text;
                }
            }
        }
    }
    return answer.id == caecumQuestion ? TransitTimes::tr("Caecum not reached")
                                       : EditSummary::tr("the map in the report");
}

} // namespace

QString summariseEdit(const Reading& before, const Reading& after) {
    const auto change = [&](auto list, const QString& plural, auto name) {
        return changeOf(before.*list, after.*list, plural, name);
    };
    const auto plainly = [&](auto list, const QString& text) {
        return (before.*list).empty() && (after.*list).empty() ? QString() : text;
    };
    const auto detail = [&](auto field, const QString& text) {
        return before.details.*field == after.details.*field ? QString() : text;
    };
    const CapsuleClock frames;
    QStringList parts{
        change(&Reading::findings, EditSummary::tr("findings"),
               [&](const Finding& one) { return one.title() + ", " + frames.position(one.frames); }),
        change(&Reading::decisions, EditSummary::tr("verdicts"),
               [&](const Decision& one) { return EditSummary::tr("verdict on %1").arg(frames.position(one.frames)); }),
        change(&Reading::landmarks, EditSummary::tr("landmarks"),
               [&](const Landmark& one) { return nameOf(one.kind) + ", " + frames.position(one.frame); }),
        change(&Reading::polyps, EditSummary::tr("polyps"), [](const Polyp& one) { return one.title(); }),
        change(&Reading::answers, EditSummary::tr("answers"), answerText),
        plainly(&Reading::images, EditSummary::tr("Polyp images")),
        plainly(&Reading::settlements, EditSummary::tr("Settlement between readers")),
        plainly(&Reading::tags, EditSummary::tr("Tags")),
        plainly(&Reading::clusterNotes, EditSummary::tr("Cluster name or skipping")),
        detail(&StudyDetails::patient, EditSummary::tr("Patient: %1").arg(after.details.patient.caption())),
        detail(&StudyDetails::date, EditSummary::tr("Examination date")),
        detail(&StudyDetails::device, EditSummary::tr("Device")),
        detail(&StudyDetails::clock, EditSummary::tr("Capsule time")),
        detail(&StudyDetails::indication, EditSummary::tr("Indication")),
        detail(&StudyDetails::conclusion, EditSummary::tr("Conclusion")),
        detail(&StudyDetails::highRisk, EditSummary::tr("IBD, polyposis or hereditary syndrome"))};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace enteron
