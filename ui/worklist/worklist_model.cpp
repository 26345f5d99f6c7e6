#include "ui/worklist/worklist_model.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QCollator>
#include <QRegularExpression>

namespace enteron {
namespace {

QVariant alignmentOf(int column) {
    const bool isNumber = column == WorklistModel::Frames || column == WorklistModel::Findings;
    return QVariant::fromValue(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

/// Why a cell is shown as a warning; empty if it is not.
QString warningOf(const WorklistEntry& entry, int column) {
    switch (column) {
    case WorklistModel::PatientName:
        return entry.patient.isIdentified()
                   ? QString()
                   : WorklistModel::tr("Name, patient ID and date of birth identify a patient.");
    case WorklistModel::Frames:
        return incompletenessNotice(entry.study.recording.integrity);
    case WorklistModel::Status:
        return entry.study.analysisFailure;
    default:
        return {};
    }
}

} // namespace

WorklistModel::WorklistModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::worklistChanged, this, &WorklistModel::reload);
    connect(&workspace, &Workspace::readerChanged, this, &WorklistModel::reload);
    connect(&workspace.analysis(), &AnalysisQueue::progressed, this, [this](StudyId study) {
        if (const QModelIndex cell = indexOf(study).siblingAtColumn(Status); cell.isValid()) {
            Q_EMIT dataChanged(cell, cell);
        }
    });
}

QStringList WorklistModel::stageNames() {
    return {tr("New"), tr("Analysing"), tr("Ready"), tr("In reading"), tr("Signed")};
}

WorklistModel::Stage WorklistModel::stageOf(const WorklistEntry& entry) const {
    const Study& study = entry.study;
    if (study.isSigned()) {
        return Stage::Signed;
    }
    if (m_workspace.analysis().running() == study.id) {
        return Stage::Analysing;
    }
    if (entry.begun || entry.findingCount > 0 || study.signedVersion > 0) {
        return Stage::InReading;
    }
    return study.kind != StudyKind::Capsule || study.analysis == AnalysisState::Finished ? Stage::Ready : Stage::New;
}

QString WorklistModel::statusOf(const WorklistEntry& entry) const {
    const Stage stage = stageOf(entry);
    QString analysis = m_workspace.analysisStatus(entry.study);
    if (stage == Stage::Analysing) {
        return analysis;
    }
    const QString name = stage == Stage::InReading && entry.study.signedVersion > 0
                             ? tr("In reading, amending")
                             : stageNames().at(static_cast<int>(stage));
    return entry.study.kind == StudyKind::Capsule && entry.study.analysis != AnalysisState::Finished
               ? name + " · " + analysis
               : name;
}

void WorklistModel::setFilter(const QString& words, std::optional<Stage> stage) {
    m_words = words.split(QRegularExpression("[\\s,]+"), Qt::SkipEmptyParts);
    m_stage = stage;
    reload();
}

void WorklistModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    reload();
}

void WorklistModel::order(std::vector<WorklistEntry>& entries) const {
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    const auto by = [&](auto less, auto key) {
        std::ranges::stable_sort(
            entries,
            [&](const auto& a, const auto& b) { return m_sortOrder == Qt::AscendingOrder ? less(a, b) : less(b, a); },
            key);
    };
    switch (m_sortColumn) {
    case PatientName:
        by(collator, [](const WorklistEntry& entry) -> const QString& { return entry.patient.name; });
        break;
    case PatientId:
    case RecordingName:
        by(collator, [this](const WorklistEntry& entry) { return text(entry, m_sortColumn); });
        break;
    case BirthDate:
    case ExaminationDate:
        by(std::less{}, [this](const WorklistEntry& entry) {
            return m_sortColumn == BirthDate ? entry.patient.birthDate : entry.date;
        });
        break;
    case Frames:
        by(std::less{},
           [](const WorklistEntry& entry) { return entry.study.recording.frameCount.value_or(entry.stillCount); });
        break;
    case Status:
        by(std::less{}, [this](const WorklistEntry& entry) { return stageOf(entry); });
        break;
    case Findings:
        by(std::less{},
           [this](const WorklistEntry& entry) { return m_workspace.reader().blind ? 0 : entry.findingCount; });
        break;
    default:
        break;
    }
}

void WorklistModel::reload() {
    std::vector<WorklistEntry> entries = m_workspace.worklist();
    std::erase_if(entries, [this](const WorklistEntry& entry) {
        const auto searched = [&] {
            return QStringList{entry.patient.caption(), entry.patient.birthDate.toString("yyyy-MM-dd dd.MM.yyyy"),
                               displayDate(entry.date), entry.date.toString("yyyy-MM-dd dd.MM.yyyy"),
                               entry.accession,         text(entry, RecordingName)}
                .join(u' ');
        };
        return (m_stage && stageOf(entry) != m_stage) || (!m_words.isEmpty() && !containsAll(searched(), m_words));
    });
    order(entries);
    const auto idOf = [](const WorklistEntry& entry) { return entry.study.id; };
    if (!m_entries.empty() && std::ranges::equal(m_entries, entries, {}, idOf, idOf)) {
        m_entries = std::move(entries);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

int WorklistModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int WorklistModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QModelIndex WorklistModel::indexOf(StudyId study) const {
    const auto found = std::ranges::find(m_entries, study, [](const WorklistEntry& entry) { return entry.study.id; });
    return index(static_cast<int>(found - m_entries.begin()), 0);
}

QString WorklistModel::text(const WorklistEntry& entry, int column) const {
    const Recording& recording = entry.study.recording;
    const bool isCapsule = entry.study.kind == StudyKind::Capsule;
    switch (column) {
    case PatientName:
        return entry.patient.isIdentified() ? entry.patient.name : Patient{.name = entry.patient.name}.caption();
    case PatientId:
        return entry.patient.id;
    case BirthDate:
        return displayDate(entry.patient.birthDate);
    case ExaminationDate:
        return displayDate(entry.date);
    case RecordingName:
        return isCapsule ? recording.displayName() : tr("Colonoscopy stills");
    case Frames: {
        const std::optional<int> frames = isCapsule ? recording.frameCount : entry.stillCount;
        const QString count = frames ? countText(*frames) : QString();
        return isIncomplete(recording.integrity) ? tr("%1, incomplete").arg(count) : count;
    }
    case Status:
        return statusOf(entry);
    default:
        return isCapsule && m_workspace.reader().blind ? tr("Hidden") : countText(entry.findingCount);
    }
}

QVariant WorklistModel::data(const QModelIndex& index, int role) const {
    const WorklistEntry& entry = m_entries.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return text(entry, index.column());
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return warningOf(entry, index.column()).isEmpty() ? QVariant() : QVariant(warningColour());
    case Qt::ToolTipRole: {
        const QString tip =
            index.column() == RecordingName ? entry.study.recording.path : warningOf(entry, index.column());
        return tip.isEmpty() ? QVariant() : plainToolTip(tip);
    }
    default:
        return {};
    }
}

QVariant WorklistModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Patient"),   tr("Patient ID"), tr("Born"),   tr("Examined"),
                           tr("Recording"), tr("Frames"),     tr("Status"), tr("Findings")}
            .value(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace enteron
