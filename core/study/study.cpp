#include "study/study.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace enteron {

bool isIncomplete(Integrity integrity) {
    return integrity == Integrity::Truncated || integrity == Integrity::Damaged;
}

QString incompletenessNotice(Integrity integrity) {
    if (integrity == Integrity::Truncated) {
        return QCoreApplication::translate("Study",
                                           "Incomplete recording: the file is cut short, and its end is missing.");
    }
    if (integrity == Integrity::Damaged) {
        return QCoreApplication::translate("Study",
                                           "Incomplete recording: some of its pictures are damaged or missing.");
    }
    return {};
}

QString Recording::displayName() const {
    return synthetic ? QCoreApplication::translate("Study", "Synthetic practice study") : QFileInfo(path).fileName();
}

QString researchUseNotice() {
    return QCoreApplication::translate("Study",
                                       "For research and teaching only. Enteron is not a certified medical device.");
}

QString identifyingNotice() {
    return QCoreApplication::translate("Study", "This export identifies the patient.");
}

QString syntheticNotice() {
    return QCoreApplication::translate("Study",
                                       "Synthetic practice study: these pictures are generated and show no patient.");
}

} // namespace enteron
