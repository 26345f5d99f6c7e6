#pragma once

#include "exchange/research_export.h"
#include "ui/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QSlider;

namespace enteron {

class MaskView;

/// Picks the studies of a research export, previews their pictures, takes masks, and writes it.
class ResearchDialog : public QDialog {
    Q_OBJECT

public:
    ResearchDialog(Workspace& workspace, QWidget* parent);
    ~ResearchDialog() override;
    Q_DISABLE_COPY_MOVE(ResearchDialog)

private:
    QLayout* makeStudyList();
    [[nodiscard]] StudyId currentStudy() const;
    [[nodiscard]] ResearchMasks chosen() const;
    void loadPreview();
    void showPreview();
    void askForFolder();
    void write(const QString& folder);

    Workspace& m_workspace;
    QListWidget* m_studies;
    MaskView* m_view;
    QSlider* m_slider;
    QLabel* m_state;
    QPushButton* m_export;
    std::vector<ResearchPicture> m_preview;
    ResearchMasks m_masks;
    std::stop_source m_stopPreview;
    std::stop_source m_stopExport;
};

} // namespace enteron
