#include "exchange/report_composer.h"

namespace enteron {
namespace {

struct PolypReport {
    Q_DECLARE_TR_FUNCTIONS(PolypReport)
};

QString line(const QString& label, const QString& value) {
    return PolypReport::tr("%1: %2").arg(label, value.isEmpty() ? PolypReport::tr("not stated") : value);
}

QString histologyOf(const Polyp& polyp) {
    if (polyp.awaitsHistology()) {
        return line(PolypReport::tr("Histology"), PolypReport::tr("awaited"));
    }
    const QString text = polyp.histologyDisagrees()
                             ? PolypReport::tr("%1 (differs from the optical diagnosis)").arg(polyp.histologyText())
                             : polyp.histologyText();
    return text.isEmpty() ? QString() : line(PolypReport::tr("Histology"), text);
}

QString voteLineOf(const Polyp& polyp, const PolypAssessment& assessment) {
    QString text = line(PolypReport::tr("The model's vote"), assessment.text());
    if (assessment.vote.images > 0) {
        text += " · " + PolypReport::tr("images voting: %1").arg(assessment.vote.images);
    }
    if (polyp.voteWasVisible) {
        text += " · " + (*polyp.voteWasVisible ? PolypReport::tr("visible when the call was made")
                                               : PolypReport::tr("hidden until the call was made"));
    }
    return text;
}

void addPolyp(ReportComposer& report, const ReportContent& content, const Polyp& polyp) {
    const std::optional<PolypImage> shown = keyImageOf(content.reading, polyp);
    std::vector<Mark> boxes;
    if (shown && shown->box) {
        boxes.push_back({.box = *shown->box});
    }
    QString action = nameOf(PolypField::Action, polyp[PolypField::Action]);
    if (const QString& jar = polyp[PolypField::Jar]; !jar.isEmpty()) {
        action = PolypReport::tr("%1, jar %2").arg(action.isEmpty() ? PolypReport::tr("not stated") : action, jar);
    }
    report.addCaptionedPicture(shown ? content.keyImages.at(shown->still) : QImage(), boxes,
                               {{polyp.title(), captionTitleStyle},
                                {polyp.description(), bodyStyle},
                                {line(PolypReport::tr("Optical diagnosis"), polyp.callText()), bodyStyle},
                                {line(PolypReport::tr("Action"), action), bodyStyle},
                                {histologyOf(polyp), bodyStyle},
                                {voteLineOf(polyp, content.polypScores.assess(content.reading, polyp)), smallStyle}});
}

} // namespace

Blocks polypReport(const ReportContent& content, qreal width) {
    const Reading& reading = content.reading;
    QString risk;
    if (reading.details.highRisk) {
        risk = *reading.details.highRisk ? PolypReport::tr("Yes") : PolypReport::tr("No");
    }
    ReportComposer report(content, width, {}, {PolypReport::tr("IBD, polyposis or hereditary syndrome"), risk},
                          {PolypReport::tr("Polyps recorded"), countText(std::ssize(reading.polyps))});
    report.addReadersText();
    report.addHeading(PolypReport::tr("Polyps"));
    if (reading.polyps.empty()) {
        report.addText(PolypReport::tr("No polyps have been recorded."), absentStyle);
    }
    for (const Polyp& polyp : reading.polyps) {
        addPolyp(report, content, polyp);
    }
    if (const ModelIdentity& model = content.polypScores.model; !model.hash.isEmpty()) {
        report.addText(
            PolypReport::tr("Votes are by %1, and give its probability that the polyp is premalignant. They are "
                            "suggestions: the optical diagnosis is the clinician's.")
                    .arg(model.version()) +
                u' ' + cancerNotice(),
            smallStyle);
    }
    report.addSignature();
    return report.blocks();
}

} // namespace enteron
