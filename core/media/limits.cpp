#include "media/limits.h"

#include "study/capsule_clock.h"
#include "study/error.h"

namespace enteron {

void requireSizeWithinLimit(const QString& path, QSize size) {
    if (std::max(size.width(), size.height()) > largestSide) {
        throw Error(QCoreApplication::translate("Limits", "%1 is %2 × %3 pixels, and the limit is %4 a side.")
                        .arg(path, countText(size.width()), countText(size.height()), countText(largestSide)));
    }
}

void requireLengthWithinLimit(const QString& path, qint64 frames) {
    if (frames > mostFrames) {
        throw Error(QCoreApplication::translate("Limits", "%1 has more frames than the limit of %2.")
                        .arg(path, countText(mostFrames)));
    }
}

} // namespace enteron
