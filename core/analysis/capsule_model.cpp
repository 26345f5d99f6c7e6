#include "analysis/capsule_model.h"

#include "media/fingerprint.h"

#include <QCoreApplication>
#include <QDir>

namespace enteron {

CapsuleModel::CapsuleModel(const ModelChoice& choice)
    : scorer(QFileInfo(modelFile(choice, "capsule")).filesystemFilePath(), resolveDevice(choice.device)),
      identity{.name = QString::fromStdString(scorer.card().name),
               .hash = contentHashOf(modelFile(choice, "capsule")),
               .threshold = scorer.card().threshold} {
    for (const std::string& name : scorer.card().architecture.classes) {
        identity.classes.append(QString::fromStdString(name));
    }
}

QString modelFile(const ModelChoice& choice, const QString& kind) {
    const QString shipped =
        QCoreApplication::applicationDirPath() + "/../share/enteron/models/" + kind + ".safetensors";
    return choice.file.isEmpty() ? QDir::cleanPath(shipped) : choice.file;
}

} // namespace enteron
