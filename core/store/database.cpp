#include "store/database.h"

#include "study/error.h"
#include "study/file_writing.h"
#include "study/interruption.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSqlDriver>
#include <QSqlError>
#include <QUuid>

#include <sqlite3.h>
#include <unistd.h>

namespace enteron {
namespace {

constexpr auto suspicionSuffix = "-damaged";

QVariant bindable(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QString:
        return value.toString().isNull() ? QString("") : value;
    case QMetaType::QByteArray:
        return value.toByteArray().isNull() ? QByteArray("") : value;
    case QMetaType::QDate:
        return value.toDate().isValid() ? value.toDate().toString(Qt::ISODate) : QVariant();
    default:
        return value;
    }
}

} // namespace

Database::Database(QString file)
    : m_file(std::move(file)), m_connectionName(QUuid::createUuid().toString()),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_connectionName)) {
    m_connection.setDatabaseName(m_file);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

Database::~Database() {
    m_connection = {};
    QSqlDatabase::removeDatabase(m_connectionName);
}

void Database::fail(const QSqlError& error) const {
    constexpr int primaryCode = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case SQLITE_INTERRUPT:
        throwIfInterrupted();
        break;
    case SQLITE_FULL:
        throw writeFailure(m_file, tr("the disk is full"));
    case SQLITE_READONLY:
        throw writeFailure(m_file, tr("the library is read-only"));
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        failAsDamaged(error.databaseText());
    default:
        break;
    }
    throw Error(tr("The library %1 cannot be used: %2.").arg(m_file, error.databaseText()));
}

void Database::failAsDamaged(const QString& cause) const {
    std::ignore = QFile(m_file + suspicionSuffix).open(QIODevice::WriteOnly);
    throw Error(tr("The library %1 is damaged (%2), and was left as it is. File → Backups restores an earlier state.")
                    .arg(m_file, cause));
}

bool Database::isSuspect() const {
    return QFile::exists(m_file + suspicionSuffix);
}

void Database::interruptibly(const std::function<void()>& work) {
    throwIfInterrupted();
    run("SELECT 1");
    sqlite3* handle = *static_cast<sqlite3* const*>(m_connection.driver()->handle().constData());
    sqlite3_progress_handler(handle, 100, [](void*) { return static_cast<int>(isInterrupted()); }, nullptr);
    const auto restore = qScopeGuard([handle] { sqlite3_progress_handler(handle, 0, nullptr, nullptr); });
    work();
}

void Database::requireSound() {
    interruptibly([this] {
        if (const QString verdict = value("PRAGMA quick_check(1)").toString(); verdict != "ok") {
            failAsDamaged(verdict.section(u'\n', -1));
        }
    });
    QFile::remove(m_file + suspicionSuffix);
}

void Database::copyTo(const QString& path) {
    const QString partial = path + ".part";
    const auto tidy = qScopeGuard([&] { QFile::remove(partial); });
    QFile file(partial);
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        throw writeFailure(path, file.errorString());
    }
    interruptibly([&] { run("VACUUM INTO ?", {partial}); });
    if (fsync(file.handle()) != 0 || std::rename(QFile::encodeName(partial), QFile::encodeName(path)) != 0) {
        throw writeFailure(path, qt_error_string());
    }
}

QSqlQuery Database::execute(const QString& sql, const QVariantList& arguments) {
    if (!m_connection.isOpen() && !m_connection.open()) {
        fail(m_connection.lastError());
    }
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        fail(query.lastError());
    }
    for (const QVariant& argument : arguments) {
        query.addBindValue(bindable(argument));
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    return query;
}

qint64 Database::run(const QString& sql, const QVariantList& arguments) {
    return execute(sql, arguments).lastInsertId().toLongLong();
}

void Database::forEach(const QString& sql, const QVariantList& arguments,
                       const std::function<void(const QSqlQuery&)>& row) {
    QSqlQuery query = execute(sql, arguments);
    while (query.next()) {
        row(query);
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
}

QVariant Database::value(const QString& sql, const QVariantList& arguments) {
    QSqlQuery query = execute(sql, arguments);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(const QString& begin, const std::function<void()>& work) {
    if (m_inTransaction) {
        work();
        return;
    }
    run(begin);
    const QScopedValueRollback inside(m_inTransaction, true);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        m_connection.rollback();
        throw;
    }
}

} // namespace enteron
