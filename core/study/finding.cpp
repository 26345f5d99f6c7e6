#include "study/finding.h"

#include "study/terms.h"

#include <QUuid>

namespace enteron {
namespace {

const QStringList shapeCodes{"box", "ellipse", "arrow"};
const QStringList originCodes{"drawn", "accepted_suggestion", "imported"};

} // namespace

std::vector<Mark> Finding::marksOn(FrameRange picture) const {
    std::vector<Mark> found;
    std::ranges::copy_if(marks, std::back_inserter(found),
                         [&](const Mark& mark) { return picture.contains(mark.frame); });
    return found;
}

QString Finding::title() const {
    return grade.isEmpty() ? termName(term) : termName(term) + ", " + grade;
}

QString codeOf(MarkShape shape) {
    return shapeCodes.at(static_cast<int>(shape));
}

MarkShape shapeOf(const QString& code) {
    return static_cast<MarkShape>(std::max<qsizetype>(0, shapeCodes.indexOf(code)));
}

QString codeOf(FindingOrigin origin) {
    return originCodes.at(static_cast<int>(origin));
}

FindingOrigin originOf(const QString& code) {
    return static_cast<FindingOrigin>(std::max<qsizetype>(0, originCodes.indexOf(code)));
}

QString codeOf(Verdict verdict) {
    return verdict == Verdict::Accepted ? "accepted" : "rejected";
}

QString newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace enteron
