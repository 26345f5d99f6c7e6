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
        Status,
        Findings,
        ColumnCount
    };

    enum class Stage : std::uint8_t { New, Analysing, Ready, InReading, Signed };
    static QStringList stageNames();

    WorklistModel(Workspace& workspace, QObject* parent);

    /// Lists only the studies that have all these words, and that stage if one is given.
    void setFilter(const QString& words, std::optional<Stage> stage);
    /// With no column, the newest import comes first.
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] StudyId studyAt(const QModelIndex& index) const { return m_entries.at(index.row()).study.id; }
    [[nodiscard]] QModelIndex indexOf(StudyId study) const;

private:
    void reload();
    void order(std::vector<WorklistEntry>& entries) const;
    [[nodiscard]] Stage stageOf(const WorklistEntry& entry) const;
    [[nodiscard]] QString statusOf(const WorklistEntry& entry) const;
    [[nodiscard]] QString text(const WorklistEntry& entry, int column) const;

    Workspace& m_workspace;
    std::vector<WorklistEntry> m_entries;
    QStringList m_words;
    std::optional<Stage> m_stage;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace enteron
