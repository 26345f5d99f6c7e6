#include "analysis/capsule_model.h"

#include "media/fingerprint.h"

#include <QCoreApplication>
#include <QDir>

namespace enteron {

CapsuleModel::CapsuleModel(const ModelChoice& choice)
    : file(choice.file), precision(choice.precision),
      scorer(QFileInfo(modelFile(choice, ModelKind::Capsule)).filesystemFilePath(), resolveDevice(choice.device),
             precision),
      identity{.name = QString::fromStdString(scorer.card().name),
               .hash = contentHashOf(modelFile(choice, ModelKind::Capsule)),
               .threshold = scorer.card().threshold} {
    for (const std::string& name : scorer.card().architecture.classes) {
        identity.classes.append(QString::fromStdString(name));
    }
}

QString codeOf(ModelKind kind) {
    return kind == ModelKind::Capsule ? "capsule" : "polyp";
}

QString modelFile(const ModelChoice& choice, ModelKind kind) {
    const QString shipped =
        QCoreApplication::applicationDirPath() + "/../share/enteron/models/" + codeOf(kind) + ".safetensors";
    return choice.file.isEmpty() ? QDir::cleanPath(shipped) : choice.file;
}

} // namespace enteron
