#include "analysis/installed_models.h"

#include "analysis/card_text.h"
#include "analysis/polyps/polyp_model.h"
#include "learning/card_json.h"
#include "media/fingerprint.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"

namespace enteron {
namespace {

QString defaultSetting(ModelKind kind) {
    return "default_" + codeOf(kind) + "_model";
}

InstalledModel describe(const QString& file) {
    const std::filesystem::path path = QFileInfo(file).filesystemFilePath();
    InstalledModel model{.file = file, .hash = contentHashOf(file)};
    if (kindOfModel(path) == codeOf(ModelKind::Polyp).toStdString()) {
        const PolypCard card = readPolypCard(path);
        model.kind = ModelKind::Polyp;
        model.name = QString::fromStdString(card.name);
        model.card = cardText(card);
    } else {
        const ModelCard card = readModelCard(path);
        model.name = QString::fromStdString(card.name);
        model.card = cardText(card);
    }
    return model;
}

} // namespace

QString InstalledModels::fileOf(const QString& hash) const {
    return m_library.modelFolder() + u'/' + hash + ".safetensors";
}

std::vector<InstalledModel> InstalledModels::list(QStringList& problems) {
    QStringList files{modelFile({}, ModelKind::Capsule), modelFile({}, ModelKind::Polyp)};
    const QStringList shipped = files;
    for (const QFileInfo& added :
         QDir(m_library.modelFolder()).entryInfoList({"*.safetensors"}, QDir::Files, QDir::Time)) {
        files << added.filePath();
    }
    std::vector<InstalledModel> models;
    for (const QString& file : files) {
        try {
            InstalledModel model = describe(file);
            model.isShipped = shipped.contains(file);
            model.isDefault = modelFile(chosen(model.kind, {}), model.kind) == file;
            models.push_back(std::move(model));
        } catch (const std::exception& error) {
            problems << messageOf(error);
        }
    }
    std::ranges::stable_sort(models, {}, &InstalledModel::kind);
    return models;
}

QString InstalledModels::add(const QString& file) {
    const InstalledModel model = describe(file);
    // Loading checks the weights, which the card alone does not.
    if (model.kind == ModelKind::Capsule) {
        const CapsuleModel trial({file, DeviceChoice::Cpu});
    } else {
        const PolypModel trial({file, DeviceChoice::Cpu});
    }
    if (model.hash != contentHashOf(modelFile({}, model.kind))) {
        writeFile(fileOf(model.hash), [&](QIODevice& out) { out.write(readBytes(file)); });
    }
    return model.hash;
}

void InstalledModels::remove(const InstalledModel& model) {
    if (QFile file(fileOf(model.hash)); !file.remove()) {
        throw Error(tr("%1 cannot be removed: %2.").arg(model.name, file.errorString()));
    }
}

void InstalledModels::setDefault(ModelKind kind, const QString& hash) {
    m_library.setSetting(defaultSetting(kind), hash);
}

ModelChoice InstalledModels::chosen(ModelKind kind, ModelChoice choice) {
    if (const QString file = fileOf(m_library.setting(defaultSetting(kind)).toString());
        choice.file.isEmpty() && QFile::exists(file)) {
        choice.file = file;
    }
    return choice;
}

ModelChoice InstalledModels::chosenFor(const QString& hash, ModelChoice choice) {
    if (choice.file.isEmpty() && QFile::exists(fileOf(hash))) {
        choice.file = fileOf(hash);
    }
    const bool isShipped =
        !hash.isEmpty() && choice.file.isEmpty() && hash == contentHashOf(modelFile({}, ModelKind::Capsule));
    return isShipped ? choice : chosen(ModelKind::Capsule, choice);
}

} // namespace enteron
