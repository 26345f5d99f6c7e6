#pragma once

#include "analysis/similar_frames.h"
#include "media/frame_server.h"
#include "media/thumbnail_server.h"
#include "store/library_thread.h"
#include "study/suggestions.h"

#include <QTimer>

namespace enteron {

/// The study that the pages show, as it is in the library. An edit appears here only once it is committed.
/// For a blind reader it holds nothing of other readers or of the model, so no page can show that.
class OpenStudy : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        Study study;
        ReadingState state;
        ScoreTrack track;
        PolypScores polypScores;
        std::map<StillId, Still> stills;
        Coverage coverage;
        FeatureMap map;

        static Snapshot of(Library& library, StudyId id);
    };

    /// `store` takes the edits; `errands` takes slow work that must not hold them up.
    OpenStudy(Snapshot snapshot, Reader reader, LibraryThread& store, LibraryThread& errands);
    ~OpenStudy() override;

    [[nodiscard]] StudyId id() const { return m_study.id; }
    [[nodiscard]] const Study& study() const { return m_study; }
    [[nodiscard]] const QString& reader() const { return m_reader.name; }
    [[nodiscard]] bool isBlind() const { return m_reader.blind && m_study.kind == StudyKind::Capsule; }
    [[nodiscard]] const Reading& reading() const { return m_state.reading; }
    [[nodiscard]] const ScoreTrack& track() const { return m_track; }
    [[nodiscard]] const std::vector<Suggestion>& suggestions() const { return m_suggestions; }
    /// The frame that the reader is on.
    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] int sensitivity() const { return m_sensitivity; }
    /// The frames in the suggestions at that setting.
    [[nodiscard]] int shortlistLength(int sensitivity) const;
    /// What this reader has read.
    [[nodiscard]] const FrameSet& read() const { return m_read; }
    /// Empty until one has been made.
    [[nodiscard]] const FeatureMap& map() const { return m_map; }
    /// The frames of the skipped clusters, but for suggestions and findings.
    [[nodiscard]] FrameSet skippedFrames() const;
    /// What is selected on the map.
    [[nodiscard]] const FrameSet& selection() const { return m_selection; }
    [[nodiscard]] const PolypScores& polypScores() const { return m_polypScores; }
    /// Empty if there is no such still.
    [[nodiscard]] Still still(StillId id) const { return m_stills.contains(id) ? m_stills.at(id) : Still(); }
    [[nodiscard]] bool canUndo() const { return m_state.canUndo; }
    [[nodiscard]] bool canRedo() const { return m_state.canRedo; }
    /// The reading as the edits that are still under way will leave it. Never shown, as they may yet fail.
    [[nodiscard]] Reading expectedReading() const;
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
    void noteRead(const FrameSet& frames);
    void setSensitivity(int sensitivity);
    void setMap(FeatureMap map);
    void select(FrameSet frames);
    /// Pictures elsewhere that look like this frame's, which comes first; none if that is not scored.
    void findSimilar(int frame, QObject* receiver, const std::function<void(const std::vector<FrameRange>&)>& done);
    /// Fetches what the analysis has stored since the last time.
    void refresh();

    /// Fetches new stills and their scores.
    void refreshPolyps();
    /// At full size, in the background; null if it is unreadable.
    void loadStill(StillId id, QObject* receiver, const std::function<void(const QImage&)>& done);

    /// Null until thumbnailArrived(), and without a recording.
    [[nodiscard]] QImage thumbnail(int frame) const { return m_thumbnails ? m_thumbnails->thumbnail(frame) : QImage(); }

    /// In the background; does nothing if it is open or opening.
    void openRecording();
    /// These two are null until recordingChanged().
    [[nodiscard]] std::shared_ptr<const FrameSource> source() const { return m_source; }
    [[nodiscard]] FrameServer* frames() const { return m_frames.get(); }

    [[nodiscard]] const QString& recordingFailure() const { return m_recordingFailure; }
    /// The best figure at hand: provisional until the recording has been read through.
    [[nodiscard]] int frameCount() const;

Q_SIGNALS:
    void readingChanged();
    void trackChanged();
    void readChanged();
    /// This reader has begun to read.
    void firstRead();
    void mapChanged();
    void thumbnailArrived();
    void selectionChanged();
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
    void takeState(ReadingState state);
    void takeTrack(ScoreTrack track);
    void storeSoon();
    void storeProgress();

    LibraryThread& m_store;
    LibraryThread& m_errands;
    Reader m_reader;
    Study m_study;
    ReadingState m_state;
    ScoreTrack m_track;
    /// As stored, whatever a blind reader sees of it, and whatever the sensitivity.
    ModelIdentity m_model;
    int m_sensitivity = 0;
    std::vector<Suggestion> m_suggestions;
    PolypScores m_polypScores;
    std::map<StillId, Still> m_stills;
    int m_editsUnderWay = 0;
    /// Those that m_state does not hold yet.
    std::vector<EditLog::Change> m_changesUnderWay;
    int m_position;
    FrameSet m_read;
    FrameSet m_unstoredRead;
    QTimer m_progressDelay;
    FeatureMap m_map;
    FrameSet m_selection;
    /// Used on the errands' thread only.
    std::shared_ptr<SimilarFrames> m_similar = std::make_shared<SimilarFrames>();

    bool m_opening = false;
    QString m_recordingFailure;
    std::shared_ptr<FrameSource> m_source;
    std::unique_ptr<FrameServer> m_frames;
    std::unique_ptr<ThumbnailServer> m_thumbnails;
};

} // namespace enteron
