#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace enteron {

/// A list as a spreadsheet saves it: commas, semicolons or tabs, any line ends, a byte-order mark, empty rows, and a
/// title above the header.
class CsvTable {
    Q_DECLARE_TR_FUNCTIONS(CsvTable)

public:
    struct Row {
        int line = 0;
        QStringList cells;
    };

    /// The header is the first row that names all of `requiredColumns`, in any letter case, with spaces or underscores.
    /// `otherNames` maps what another program calls a column to its name here.
    CsvTable(QString path, const QStringList& requiredColumns, const QHash<QString, QString>& otherNames = {});

    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }
    [[nodiscard]] bool hasColumn(const QString& column) const { return m_header.contains(column); }
    /// Trimmed; empty if there is no such column.
    [[nodiscard]] QString cell(const Row& row, const QString& column) const;
    /// A cell that spreadsheetText() may have guarded, as it was before, with its white space.
    [[nodiscard]] QString text(const Row& row, const QString& column) const;
    /// With a decimal point or comma. Throws if it is no number, or could be one with a thousands separator.
    [[nodiscard]] double number(const Row& row, const QString& column) const;
    /// Relative to the list, with either kind of slash.
    [[nodiscard]] QString path(const Row& row, const QString& column) const;
    /// Throws an error that names the file and the row's line.
    [[noreturn]] void reject(const Row& row, const QString& cause) const;

private:
    QString m_path;
    QStringList m_header;
    std::vector<Row> m_rows;
};

/// One RFC 4180 line in UTF-8.
QByteArray csvLine(const QStringList& cells);

/// Adds rows to a log, which gets its header when it is made.
void appendCsv(const QString& path, const QStringList& header, const std::vector<QStringList>& rows);

/// Text from a user or a file name, guarded with an apostrophe if a spreadsheet would run it as a formula.
QString spreadsheetText(const QString& text);

/// To the millisecond; empty if unknown.
QString secondsCell(std::optional<double> seconds);

} // namespace enteron
