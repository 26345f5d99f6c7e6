#include "study/finding.h"

#include <QUuid>

namespace enteron {

std::vector<QRectF> Finding::boxesOn(int frame) const {
    std::vector<QRectF> boxes;
    for (const Mark& mark : marks) {
        if (mark.frame == frame) {
            boxes.push_back(mark.box);
        }
    }
    return boxes;
}

QString codeOf(FindingOrigin origin) {
    return origin == FindingOrigin::Drawn ? "drawn" : "accepted_suggestion";
}

QString codeOf(Verdict verdict) {
    return verdict == Verdict::Accepted ? "accepted" : "rejected";
}

QString newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace enteron
