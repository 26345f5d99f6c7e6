#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QRectF>
#include <QSqlQuery>

#include <functional>
#include <optional>

namespace enteron {

/// One SQLite connection, for the thread that made it. Every failure throws.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    explicit Database(QString file);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] const QString& file() const { return m_file; }

    /// A null string is bound as empty text and an invalid date as NULL. Returns the id of an inserted row.
    qint64 run(const QString& sql, const QVariantList& arguments = {});
    void forEach(const QString& sql, const QVariantList& arguments, const std::function<void(const QSqlQuery&)>& row);
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& sql, const QVariantList& arguments = {});

    /// Commits if `work` returns and rolls back if it throws. Within another transaction it becomes part of that one.
    void write(const std::function<void()>& work) { transaction("BEGIN IMMEDIATE", work); }
    /// `work` sees one state of the library, whatever other connections commit meanwhile.
    void read(const std::function<void()>& work) { transaction("BEGIN", work); }

    /// Reads the whole file, and throws if it is damaged. Like copyTo() it can be interrupted.
    void requireSound();
    /// Whether damage has been met since that last passed.
    [[nodiscard]] bool isSuspect() const;
    /// Writes one state of it, without its free pages. The file appears whole and is on the disk.
    void copyTo(const QString& path);

private:
    void interruptibly(const std::function<void()>& work);
    [[noreturn]] void failAsDamaged(const QString& cause) const;
    QSqlQuery execute(const QString& sql, const QVariantList& arguments);
    void transaction(const QString& begin, const std::function<void()>& work);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_file;
    QString m_connectionName;
    QSqlDatabase m_connection;
    bool m_inTransaction = false;
};

/// The present, as times are stored.
inline QString timeStamp() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

/// From the columns x, y, width and height.
inline QRectF rectOf(const QSqlQuery& row) {
    return {row.value("x").toDouble(), row.value("y").toDouble(), row.value("width").toDouble(),
            row.value("height").toDouble()};
}

template <typename T>
QVariant nullable(const std::optional<T>& value) {
    return value ? QVariant(*value) : QVariant();
}

template <typename T>
std::optional<T> optionalOf(const QVariant& value) {
    return value.isNull() ? std::nullopt : std::optional(value.value<T>());
}

} // namespace enteron
