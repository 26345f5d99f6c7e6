#include "analysis/tuning/fine_tuning.h"

#include "media/fingerprint.h"
#include "study/file_writing.h"

#include <QDir>

namespace enteron {

QString roundFolder(const TuningRequest& request, const QStringList& description) {
    const QString name = hashOf((description.join(u'\n') + QString::number(request.passes)).toUtf8()).left(16);
    const QDir rounds(request.workFolder);
    for (const QString& other : rounds.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (other != name) {
            QDir(rounds.filePath(other)).removeRecursively();
        }
    }
    makeFolder(rounds.filePath(name));
    return rounds.filePath(name);
}

} // namespace enteron
