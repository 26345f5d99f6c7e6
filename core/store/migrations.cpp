#include "store/migrations.h"

#include "study/error.h"

#include <QDir>

namespace enteron {
namespace {

struct Migrations {
    Q_DECLARE_TR_FUNCTIONS(Migrations)
};

constexpr int applicationId = 0x456e7472; // "Entr"

QFileInfoList scriptsIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.sql"}, QDir::Files, QDir::Name);
}

void runScript(Database& database, const QString& path) {
    QFile script(path);
    if (!script.open(QIODevice::ReadOnly)) {
        throw Error(script.errorString());
    }
    for (const QString& statement : QString::fromUtf8(script.readAll()).split(";\n", Qt::SkipEmptyParts)) {
        database.run(statement);
    }
}

} // namespace

int formatVersionOf(Database& database, const QString& scriptFolder) {
    const bool isEmpty = database.value("SELECT count(*) FROM sqlite_schema").toInt() == 0;
    if (!isEmpty && database.value("PRAGMA application_id").toInt() != applicationId) {
        throw Error(Migrations::tr("%1 is not an Enteron library.").arg(database.file()));
    }
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > scriptsIn(scriptFolder).size()) {
        throw Error(Migrations::tr("The library %1 was written by a newer version of Enteron.").arg(database.file()));
    }
    return version;
}

void migrate(Database& database, const QString& scriptFolder, const std::function<void()>& backUp) {
    const QFileInfoList scripts = scriptsIn(scriptFolder);
    const int version = formatVersionOf(database, scriptFolder);
    if (version == scripts.size()) {
        return;
    }
    if (version > 0) {
        backUp();
    }
    database.write([&] {
        for (const QFileInfo& script : scripts.sliced(version)) {
            runScript(database, script.filePath());
        }
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(scripts.size()));
    });
}

} // namespace enteron
