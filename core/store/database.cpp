#include "store/database.h"

#include "study/error.h"

#include <QScopedValueRollback>
#include <QSqlError>
#include <QUuid>

namespace enteron {
namespace {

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
    throw Error(tr("The library %1 cannot be used: %2.").arg(m_file, error.databaseText()));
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
