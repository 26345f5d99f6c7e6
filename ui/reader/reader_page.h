#pragma once

#include "ui/reader/finding_panel.h"
#include "ui/reader/frame_view.h"
#include "ui/reader/suggestion_panel.h"

#include <QTabWidget>

namespace enteron {

/// Where one study is read. It lives as long as that study is open, and carries out the Findings menu.
class ReaderPage : public QWidget {
    Q_OBJECT

public:
    ReaderPage(OpenStudy& study, const Actions& actions);
    ~ReaderPage() override;

    Player& player() { return m_player; }

Q_SIGNALS:
    void notice(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectActions(const Actions& actions);
    /// Brings the finding that a key is meant for into view: the selected one, or else one on this frame.
    bool revealFinding();
    [[nodiscard]] CardList* currentList() const;
    void showCounts();

    OpenStudy& m_study;
    Player m_player;
    Annotator m_annotator;
    FrameView* m_view;
    SuggestionPanel* m_suggestions;
    FindingPanel* m_findings;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace enteron
