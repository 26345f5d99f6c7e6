#include "store/migrations.h"

#include "study/error.h"

#include <QDir>

namespace enteron {
namespace {

struct Migrations {
    Q_DECLARE_TR_FUNCTIONS(Migrations)
};

constexpr int applicationId = 0x456e7472; // "Entr"

int checkedVersion(Database& database, qsizetype newest) {
    const bool isEmpty = database.value("SELECT count(*) FROM sqlite_schema").toInt() == 0;
    if (!isEmpty && database.value("PRAGMA application_id").toInt() != applicationId) {
        throw Error(Migrations::tr("%1 is not an Enteron library.").arg(database.file()));
    }
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > newest) {
        throw Error(Migrations::tr("The library %1 was written by a newer version of Enteron.").arg(database.file()));
    }
    return version;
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

void migrate(Database& database) {
    const QFileInfoList scripts = QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name);
    if (checkedVersion(database, scripts.size()) == scripts.size()) {
        return;
    }
    database.write([&] {
        for (const QFileInfo& script : scripts.sliced(checkedVersion(database, scripts.size()))) {
            runScript(database, script.filePath());
        }
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(scripts.size()));
    });
}

} // namespace enteron
