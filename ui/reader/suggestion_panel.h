#pragma once

#include "ui/actions.h"
#include "ui/reader/annotator.h"
#include "ui/reader/card_list.h"

#include <QComboBox>
#include <QLabel>

namespace enteron {

/// The model's episodes, most suspicious first, to accept or reject with one key each.
class SuggestionPanel : public QWidget {
    Q_OBJECT

public:
    SuggestionPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions);

    [[nodiscard]] CardList* list() const { return m_list; }
    /// Decides the suggestion on screen and goes to the next undecided one. If none is on screen, it only goes to one.
    void decide(Verdict verdict);

private:
    void showSuggestions();
    void showSensitivity();
    void followPlayer();
    void goTo(const Suggestion& suggestion);
    [[nodiscard]] const Suggestion* withKey(const QString& key) const;
    [[nodiscard]] const Suggestion* nextUndecided(const Suggestion* after) const;

    OpenStudy& m_study;
    Player& m_player;
    Annotator& m_annotator;
    CardList* m_list;
    QComboBox* m_sensitivity = new QComboBox;
    QLabel* m_summary;
    QLabel* m_blindSpots;
    QLabel* m_unfamiliar;
};

} // namespace enteron
