#include "analysis/capsule_model.h"

#include "media/fingerprint.h"

#include <QCoreApplication>
#include <QDir>

namespace enteron {
namespace {

QString fileOf(const ModelChoice& choice) {
    return choice.file.isEmpty() ? shippedCapsuleModel() : choice.file;
}

} // namespace

CapsuleModel::CapsuleModel(const ModelChoice& choice)
    : scorer(QFileInfo(fileOf(choice)).filesystemFilePath(), resolveDevice(choice.device)),
      identity{.name = QString::fromStdString(scorer.card().name),
               .hash = contentHashOf(fileOf(choice)),
               .threshold = scorer.card().threshold} {
    for (const std::string& name : scorer.card().architecture.classes) {
        identity.classes.append(QString::fromStdString(name));
    }
}

QString shippedCapsuleModel() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/enteron/models/capsule.safetensors");
}

} // namespace enteron
