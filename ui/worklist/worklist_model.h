#pragma once

#include "ui/workspace/workspace.h"

#include <QAbstractTableModel>

namespace enteron {

class WorklistModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        PatientName,
        PatientId,
        BirthDate,
        ExaminationDate,
        RecordingName,
        Frames,
        Analysis,
        Findings,
        ColumnCount
    };

    WorklistModel(Workspace& workspace, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] StudyId studyAt(const QModelIndex& index) const { return m_entries.at(index.row()).study.id; }
    [[nodiscard]] QModelIndex indexOf(StudyId study) const;

private:
    void reload();
    [[nodiscard]] QString text(const WorklistEntry& entry, int column) const;

    Workspace& m_workspace;
    std::vector<WorklistEntry> m_entries;
};

} // namespace enteron
