#pragma once

#include "ui/reader/player.h"

namespace enteron {

/// Turns what the reader does on the shown frame into edits, and knows which finding is selected.
class Annotator : public QObject {
    Q_OBJECT

public:
    Annotator(OpenStudy& study, Player& player) : m_study(study), m_player(player) {}

    /// Null if there is none, or until a new finding is committed.
    [[nodiscard]] const Finding* selected() const { return m_study.reading().finding(selectedId()); }
    [[nodiscard]] QString selectedId() const { return m_selectedIds.value(0); }
    /// True for a new finding at once: edits reach the library in order, so it can be changed before it is committed.
    [[nodiscard]] bool hasSelection() const {
        return selected() != nullptr || (!m_selectedIds.isEmpty() && !m_study.isSettled());
    }
    void select(const QString& id);
    /// Label, grade and deletion act on all of these. The first is the selected one.
    [[nodiscard]] const QStringList& selectedIds() const { return m_selectedIds; }
    void selectSeveral(const QStringList& ids);

    /// Only a suggestion that is on screen can be decided; the shown frame becomes the key image. A second verdict
    /// replaces the first.
    bool decide(const Suggestion& suggestion, Verdict verdict);

    void addFinding(const std::vector<Mark>& marks = {});
    /// Marks the selected finding if it covers this frame, else an unmarked one that does, else a new one.
    void addMark(const Mark& mark);
    void removeMarks();
    /// With no finding selected, these make one.
    void startHere() { moveEnd(&FrameRange::first); }
    void endHere() { moveEnd(&FrameRange::last); }
    void useAsKeyImage();
    void setTerm(const QString& term);
    void setGrade(const QString& grade);
    void setNote(const QString& note);
    void deleteSelected();

    /// On the shown picture; there again, it removes the landmark.
    void toggleLandmark(LandmarkKind kind);

Q_SIGNALS:
    /// While the old finding is still selected.
    void selectionAboutToChange();
    void selectionChanged();
    /// Why nothing was done.
    void refused(const QString& reason);
    /// A landmark or a finding has been put on the shown picture.
    void placed();

private:
    /// The shown picture, with playback paused on it; nothing if there is none to annotate.
    std::optional<KeyImage> pauseOnPicture();
    [[nodiscard]] Finding newFinding(FrameRange frames, int keyFrame) const;
    void changeSelected(const std::function<void(Finding&)>& change, const std::optional<KeyImage>& keyImage = {});
    void changeAll(const QStringList& ids, const std::function<void(Finding&)>& change,
                   const std::optional<KeyImage>& keyImage = {});
    void moveEnd(int FrameRange::* end);

    OpenStudy& m_study;
    Player& m_player;
    QStringList m_selectedIds;
};

} // namespace enteron
