#pragma once

#include "ui/reader/finding_panel.h"
#include "ui/reader/frame_view.h"
#include "ui/reader/similar_list.h"
#include "ui/reader/suggestion_panel.h"
#include "ui/reader/timeline_view.h"
#include "ui/workspace/workspace.h"

#include <QTabWidget>

namespace enteron {

/// Where one study is read. It lives as long as that study is open, and carries out the Picture and Findings menus.
class ReaderPage : public QWidget {
    Q_OBJECT

public:
    ReaderPage(Workspace& workspace, const Actions& actions);
    ~ReaderPage() override;

    Player& player() { return m_player; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectFindingActions(const Actions& actions);
    void connectPictureActions(const Actions& actions);
    void toggleHeatMaps();
    void playContext();
    void askForClock();
    void saveFinding(bool asClip);
    /// Brings the finding that a key is meant for into view: the selected one, or else one on this frame.
    bool revealFinding();
    [[nodiscard]] CardList* currentList() const;
    void showCounts();

    Workspace& m_workspace;
    OpenStudy& m_study;
    HeatMaps m_heatMaps;
    Player m_player;
    Annotator m_annotator;
    FrameView* m_view;
    SuggestionPanel* m_suggestions;
    FindingPanel* m_findings;
    SimilarList* m_similar;
    TimelineView* m_timeline;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace enteron
