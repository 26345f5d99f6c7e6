#pragma once

#include "media/frame_server.h"
#include "media/thumbnail_server.h"
#include "store/library_thread.h"
#include "study/suggestions.h"

#include <QTimer>

namespace enteron {

/// The study that the pages show, as it is in the library. An edit appears here only once it is committed.
class OpenStudy : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        Study study;
        ReadingState state;
        ScoreTrack track;
        PolypScores polypScores;
        std::map<StillId, Still> stills;
    };

    /// `store` takes the edits; `errands` takes slow work that must not hold them up.
    OpenStudy(Snapshot snapshot, LibraryThread& store, LibraryThread& errands);
    ~OpenStudy() override;

    [[nodiscard]] StudyId id() const { return m_study.id; }
    [[nodiscard]] const Study& study() const { return m_study; }
    [[nodiscard]] const Reading& reading() const { return m_state.reading; }
    [[nodiscard]] const ScoreTrack& track() const { return m_track; }
    [[nodiscard]] const std::vector<Suggestion>& suggestions() const { return m_suggestions; }
    [[nodiscard]] const PolypScores& polypScores() const { return m_polypScores; }
    /// Empty if there is no such still.
    [[nodiscard]] Still still(StillId id) const { return m_stills.contains(id) ? m_stills.at(id) : Still(); }
    [[nodiscard]] bool canUndo() const { return m_state.canUndo; }
    [[nodiscard]] bool canRedo() const { return m_state.canRedo; }
    /// Every edit made so far has been committed or has failed.
    [[nodiscard]] bool isSettled() const { return m_editsUnderWay == 0; }

    void edit(const EditLog::Change& change, const std::optional<KeyImage>& keyImage = {});
    /// Takes in edits that were made elsewhere.
    void reload() {
        edit([](Reading&) {});
    }
    void undo();
    void redo();
    void rememberPosition(int frame);
    /// Fetches what the analysis has stored since the last time.
    void refresh();

    /// Fetches new stills and their scores.
    void refreshPolyps();
    /// At full size, in the background; null if it is unreadable.
    void loadStill(StillId id, QObject* receiver, const std::function<void(const QImage&)>& done);

    /// In the background; does nothing if it is open or opening.
    void openRecording();
    /// These three are null until recordingChanged().
    [[nodiscard]] const FrameSource* source() const { return m_source.get(); }
    [[nodiscard]] FrameServer* frames() const { return m_frames.get(); }
    [[nodiscard]] ThumbnailServer* thumbnails() const { return m_thumbnails.get(); }
    [[nodiscard]] const QString& recordingFailure() const { return m_recordingFailure; }
    /// The best figure at hand: provisional until the recording has been read through.
    [[nodiscard]] int frameCount() const;

Q_SIGNALS:
    void readingChanged();
    void trackChanged();
    void polypScoresChanged();
    void studyChanged();
    /// It has opened, or failed to.
    void recordingChanged();
    /// Fields that hold unstored typing should store it now.
    void flushRequested();

private:
    void commit(const std::function<void(EditLog)>& work);
    void onRecordingOpened(std::shared_ptr<FrameSource> source);
    void onRecordingFailed(const QString& message);
    void storePosition();

    LibraryThread& m_store;
    LibraryThread& m_errands;
    Study m_study;
    ReadingState m_state;
    ScoreTrack m_track;
    std::vector<Suggestion> m_suggestions;
    PolypScores m_polypScores;
    std::map<StillId, Still> m_stills;
    int m_editsUnderWay = 0;
    int m_position;
    QTimer m_positionDelay;

    bool m_opening = false;
    QString m_recordingFailure;
    std::shared_ptr<FrameSource> m_source;
    std::unique_ptr<FrameServer> m_frames;
    std::unique_ptr<ThumbnailServer> m_thumbnails;
};

} // namespace enteron
