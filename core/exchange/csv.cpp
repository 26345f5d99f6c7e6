#include "exchange/csv.h"

#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace enteron {
namespace {

struct Parsed {
    std::vector<CsvTable::Row> rows;
    /// The row whose quote is never closed.
    std::optional<CsvTable::Row> unclosed;
};

Parsed parse(const QString& text, QChar separator) {
    Parsed parsed;
    CsvTable::Row row{.line = 1, .cells = {QString()}};
    int line = 1;
    bool quoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        line += character == u'\n' ? 1 : 0;
        if (quoted && character == u'"' && i + 1 < text.size() && text[i + 1] == u'"') {
            row.cells.last() += text[++i];
        } else if (character == u'"' && (quoted || row.cells.last().trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (!quoted && character == separator) {
            row.cells.append(QString());
        } else if (!quoted && character == u'\n') {
            if (!row.cells.join(QString()).trimmed().isEmpty()) {
                parsed.rows.push_back(row);
            }
            row = {.line = line, .cells = {QString()}};
        } else {
            row.cells.last() += character;
        }
    }
    if (quoted) {
        parsed.unclosed = row;
    }
    return parsed;
}

QStringList columnNames(QStringList cells, const QHash<QString, QString>& otherNames) {
    for (QString& cell : cells) {
        cell = cell.replace(u'-', u' ').simplified().toLower().replace(u' ', u'_');
    }
    for (QString& cell : cells) {
        cell = cells.contains(otherNames.value(cell, cell)) ? cell : otherNames[cell];
    }
    return cells;
}

} // namespace

CsvTable::CsvTable(QString path, const QStringList& requiredColumns, const QHash<QString, QString>& otherNames)
    : m_path(std::move(path)) {
    const QByteArray bytes = readBytes(m_path);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError()) {
        reject({static_cast<int>(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1},
               tr("it is not UTF-8 text. In a spreadsheet, save it as \"CSV UTF-8\""));
    }
    text = text.replace("\r\n", "\n").replace(u'\r', u'\n') + u'\n';
    for (const QChar separator : {u',', u';', u'\t'}) {
        const Parsed parsed = parse(text, separator);
        const auto header = std::ranges::find_if(parsed.rows, [&](const Row& row) {
            const QStringList names = columnNames(row.cells, otherNames);
            return std::ranges::all_of(requiredColumns, [&](const QString& column) { return names.contains(column); });
        });
        if (header != parsed.rows.end()) {
            if (parsed.unclosed) {
                reject(*parsed.unclosed, tr("a quotation mark is not closed"));
            }
            m_header = columnNames(header->cells, otherNames);
            m_rows.assign(header + 1, parsed.rows.end());
            for (const Row& row : m_rows) {
                if (!row.cells.mid(m_header.size()).join(QString()).trimmed().isEmpty()) {
                    reject(row, tr("it has more cells than the header; a value that holds the separator needs "
                                   "quotation marks"));
                }
            }
            return;
        }
    }
    throw Error(tr("%1 has no header row with the columns %2.").arg(m_path, requiredColumns.join(", ")));
}

QString CsvTable::cell(const Row& row, const QString& column) const {
    return row.cells.value(m_header.indexOf(column)).trimmed();
}

QString CsvTable::text(const Row& row, const QString& column) const {
    const QString written = row.cells.value(m_header.indexOf(column));
    return !written.isEmpty() && spreadsheetText(written.mid(1)) == written ? written.mid(1) : written;
}

double CsvTable::number(const Row& row, const QString& column) const {
    static const QRegularExpression ambiguous("^[1-9],\\d{3}$");
    const QString text = cell(row, column);
    bool isNumber = false;
    const double value = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || ambiguous.match(text).hasMatch()) {
        reject(row, tr("%1 is \"%2\", and must be a plain number such as 1024 or 12.5").arg(column, text));
    }
    return value;
}

QString CsvTable::path(const Row& row, const QString& column) const {
    return QFileInfo(m_path).dir().filePath(cell(row, column).replace(u'\\', u'/'));
}

void CsvTable::reject(const Row& row, const QString& cause) const {
    throw Error(tr("%1, line %2: %3.").arg(m_path, QString::number(row.line), cause));
}

QByteArray csvLine(const QStringList& cells) {
    QStringList written;
    for (QString cell : cells) {
        // Semicolons and tabs too: some spreadsheets split at them.
        const bool needsQuotes =
            std::ranges::any_of(cell, [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); });
        written.append(needsQuotes ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell);
    }
    return written.join(u',').toUtf8() + '\n';
}

void appendCsv(const QString& path, const QStringList& header, const std::vector<QStringList>& rows) {
    QFile file(path);
    if (!file.open(QIODevice::Append)) {
        throw writeFailure(path, file.errorString());
    }
    if (file.size() == 0) {
        file.write(csvLine(header));
    }
    for (const QStringList& row : rows) {
        file.write(csvLine(row));
    }
}

QString spreadsheetText(const QString& text) {
    // An apostrophe is guarded too, so that removing one always restores the text.
    const QString start = text.trimmed();
    const bool risky = !start.isEmpty() && QStringView(u"=+-@'").contains(start.front());
    return risky ? u'\'' + text : text;
}

QString secondsCell(std::optional<double> seconds) {
    return seconds ? QString::number(*seconds, 'f', 3) : QString();
}

} // namespace enteron
