#include "exchange/findings_csv.h"

#include "exchange/csv.h"
#include "study/error.h"
#include "study/reading_json.h"
#include "study/terms.h"

#include <QJsonDocument>

namespace enteron {
namespace {

class FindingsList {
    Q_DECLARE_TR_FUNCTIONS(FindingsList)

public:
    FindingsList(const QString& path, int frameCount)
        : m_table(path, {"first_frame", "label"}), m_frameCount(frameCount) {}

    [[nodiscard]] Reading read() const {
        Reading listed;
        for (const CsvTable::Row& row : m_table.rows()) {
            const QString reader = m_table.text(row, "reader").trimmed();
            if (const std::optional<LandmarkKind> kind = landmarkNamed(m_table.cell(row, "label"))) {
                addLandmark(row, {*kind, frameIn(row, "first_frame"), reader}, listed.landmarks);
            } else {
                listed.findings.push_back(findingIn(row, reader));
            }
        }
        return listed;
    }

private:
    [[nodiscard]] int frameIn(const CsvTable::Row& row, const QString& column,
                              std::optional<int> otherwise = {}) const {
        if (otherwise && m_table.cell(row, column).isEmpty()) {
            return *otherwise;
        }
        const double number = m_table.number(row, column);
        if (number < 0 || number >= m_frameCount || number != std::floor(number)) {
            m_table.reject(row, tr("%1 is %2, and the recording's frames run from 0 to %3")
                                    .arg(column, m_table.cell(row, column), QString::number(m_frameCount - 1)));
        }
        return static_cast<int>(number);
    }

    void addLandmark(const CsvTable::Row& row, const Landmark& landmark, std::vector<Landmark>& landmarks) const {
        for (const Landmark& other : landmarks) {
            if (other.kind == landmark.kind && other.frame != landmark.frame) {
                m_table.reject(row, tr("%1 is listed twice").arg(codeOf(landmark.kind)));
            }
            try {
                requireInOrder(landmark, other);
            } catch (const Error& error) {
                m_table.reject(row, messageOf(error).chopped(1));
            }
        }
        landmarks.push_back(landmark);
    }

    [[nodiscard]] std::vector<Mark> marksIn(const CsvTable::Row& row, FrameRange frames) const {
        const QByteArray text = m_table.cell(row, "marks").toUtf8();
        const QJsonDocument json = QJsonDocument::fromJson(text);
        std::vector<Mark> marks = marksFromJson(json.array());
        if ((!text.isEmpty() && !json.isArray()) ||
            !std::ranges::all_of(marks, [&](const Mark& mark) { return mark.liesWithin(frames); })) {
            m_table.reject(row, tr("marks is not a list of marks within the finding's frames and the picture"));
        }
        return marks;
    }

    [[nodiscard]] Finding findingIn(const CsvTable::Row& row, const QString& reader) const {
        const int first = frameIn(row, "first_frame");
        Finding finding{.id = newId(),
                        .term = termNamed(m_table.cell(row, "label")),
                        .grade = m_table.cell(row, "saurin").toUpper(),
                        .frames = {first, frameIn(row, "last_frame", first)},
                        .keyFrame = frameIn(row, "key_frame", first),
                        .note = m_table.text(row, "note"),
                        .origin = m_table.cell(row, "origin").isEmpty() ? FindingOrigin::Imported
                                                                        : originOf(m_table.cell(row, "origin")),
                        .reader = reader,
                        .model = m_table.text(row, "model")};
        if (finding.term.isEmpty()) {
            m_table.reject(row, tr("\"%1\" is no landmark and none of the terms %2")
                                    .arg(m_table.cell(row, "label"), termCodes().join(", ")));
        }
        if (finding.frames.last < first) {
            m_table.reject(row, tr("last_frame comes before first_frame"));
        }
        if (!finding.frames.contains(finding.keyFrame)) {
            m_table.reject(row, tr("key_frame is not one of the finding's frames"));
        }
        if (!finding.grade.isEmpty() && !gradeCodes().contains(finding.grade)) {
            m_table.reject(row, tr("saurin must be P0, P1, P2 or empty"));
        }
        finding.marks = marksIn(row, finding.frames);
        return finding;
    }

    CsvTable m_table;
    int m_frameCount;
};

} // namespace

void writeFindingsCsv(const ReportContent& content, QIODevice& out) {
    const CapsuleClock& clock = content.reading.details.clock;
    out.write(csvLine({"first_frame", "last_frame", "label", "note", "key_frame", "time_s", "origin", "reader", "model",
                       "marks", "saurin", "status"}));
    for (const Finding& finding : content.findings) {
        out.write(csvLine({QString::number(finding.frames.first), QString::number(finding.frames.last), finding.term,
                           spreadsheetText(finding.note), QString::number(finding.keyFrame),
                           secondsCell(clock.secondsAt(finding.frames.first)), codeOf(finding.origin),
                           spreadsheetText(finding.reader), spreadsheetText(finding.model),
                           QJsonDocument(toJson(finding.marks)).toJson(QJsonDocument::Compact), finding.grade,
                           content.statusCode()}));
    }
    for (const Landmark& landmark : content.reading.landmarks) {
        const QString frame = QString::number(landmark.frame);
        out.write(csvLine({frame,
                           frame,
                           codeOf(landmark.kind),
                           {},
                           {},
                           secondsCell(clock.secondsAt(landmark.frame)),
                           {},
                           spreadsheetText(landmark.reader),
                           {},
                           {},
                           {},
                           content.statusCode()}));
    }
}

Reading readFindingsCsv(const QString& path, int frameCount) {
    return FindingsList(path, frameCount).read();
}

} // namespace enteron
