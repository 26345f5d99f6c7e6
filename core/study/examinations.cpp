#include "study/examinations.h"

#include <QRegularExpression>

namespace enteron {

std::vector<ProposedExamination> proposeExaminations(std::vector<IncomingStill> stills) {
    const auto originOf = [](const IncomingStill& still) {
        return still.dicom ? still.dicom->examination() : still.origin;
    };
    std::ranges::stable_sort(stills, {},
                             [&](const IncomingStill& still) { return std::pair(originOf(still), still.takenAt); });
    std::vector<ProposedExamination> examinations;
    for (IncomingStill& still : stills) {
        if (examinations.empty() || originOf(examinations.back().back()) != originOf(still) ||
            (!still.dicom && still.takenAt - examinations.back().back().takenAt > examinationGap)) {
            examinations.emplace_back();
        }
        examinations.back().push_back(std::move(still));
    }
    std::ranges::stable_sort(examinations, {},
                             [](const ProposedExamination& examination) { return examination.front().takenAt; });
    return examinations;
}

QDateTime timeInName(const QString& fileName) {
    static const QRegularExpression pattern(
        R"((?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)[-_ T]?(\d\d)[-_.:]?(\d\d)[-_.:]?(\d\d))");
    return QDateTime::fromString(pattern.match(fileName).capturedTexts().mid(1).join(QString()), "yyyyMMddHHmmss");
}

} // namespace enteron
