#pragma once

#include "analysis/capsule_model.h"
#include "store/library.h"

namespace enteron {

struct InstalledModel {
    ModelKind kind = ModelKind::Capsule;
    QString file;
    QString hash;
    QString name;
    bool isShipped = false;
    bool isDefault = false;
    /// Its card, as pairs of a heading and a text.
    QList<std::pair<QString, QString>> card;
};

/// The models that a library can use: the shipped ones, and those that were added to its folder.
class InstalledModels {
    Q_DECLARE_TR_FUNCTIONS(InstalledModels)

public:
    explicit InstalledModels(Library& library) : m_library(library) {}

    /// A file that cannot be used is left out, and named in `problems`.
    std::vector<InstalledModel> list(QStringList& problems);
    /// Copies it into the library, and returns its hash. Throws if it is no model that runs.
    QString add(const QString& file);
    void remove(const InstalledModel& model);
    void setDefault(ModelKind kind, const QString& hash);

    /// `choice`, with the default model unless it names a file.
    ModelChoice chosen(ModelKind kind, ModelChoice choice);
    /// The same, but the capsule model of that hash goes before the default, if it is installed.
    ModelChoice chosenFor(const QString& hash, ModelChoice choice);

private:
    [[nodiscard]] QString fileOf(const QString& hash) const;

    Library& m_library;
};

} // namespace enteron
