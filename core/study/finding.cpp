#include "study/finding.h"

#include <QUuid>

namespace enteron {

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
