#pragma once

#include "ui/common/autosave_field.h"
#include "ui/map/map_panel.h"
#include "ui/map/study_map.h"

#include <QCheckBox>

namespace enteron {

/// A study's map, where clusters are named and skipped, frames are tagged, and the map is put in the report.
class StudyMapPanel final : public MapPanel {
    Q_OBJECT

public:
    StudyMapPanel(StudyMap* map, Workspace& workspace, const Actions& actions);

private:
    void addClusterControls(const Actions& actions);
    void addTagControl(const Actions& actions);
    void showState();
    void toggleInReport(Workspace& workspace);

    StudyMap& m_map;
    /// The cluster whose name is in the field.
    std::optional<int> m_cluster;
    QComboBox* m_name = new QComboBox;
    AutosaveField* m_nameField = nullptr;
    QCheckBox* m_skip = new QCheckBox(tr("Skip in playback (K)"));
    QComboBox* m_tag = new QComboBox;
    QPushButton* m_report;
};

} // namespace enteron
