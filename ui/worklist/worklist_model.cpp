#include "ui/worklist/worklist_model.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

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
    case WorklistModel::Analysis:
        return entry.study.analysisFailure;
    default:
        return {};
    }
}

} // namespace

WorklistModel::WorklistModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::worklistChanged, this, &WorklistModel::reload);
    connect(&workspace.analysis(), &AnalysisQueue::progressed, this, [this](StudyId study) {
        if (const QModelIndex cell = indexOf(study).siblingAtColumn(Analysis); cell.isValid()) {
            Q_EMIT dataChanged(cell, cell);
        }
    });
}

void WorklistModel::reload() {
    const auto idOf = [](const WorklistEntry& entry) { return entry.study.id; };
    if (!m_entries.empty() && std::ranges::equal(m_entries, m_workspace.worklist(), {}, idOf, idOf)) {
        m_entries = m_workspace.worklist();
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_entries = m_workspace.worklist();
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
    case Analysis:
        return m_workspace.analysisStatus(entry.study);
    default:
        return countText(entry.findingCount);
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
        return warningOf(entry, index.column()).isEmpty() ? QVariant() : QVariant(warningColour);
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
        return QStringList{tr("Patient"),   tr("Patient ID"), tr("Born"),     tr("Examined"),
                           tr("Recording"), tr("Frames"),     tr("Analysis"), tr("Findings")}
            .value(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace enteron
