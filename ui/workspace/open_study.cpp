#include "ui/workspace/open_study.h"

#include "analysis/recordings.h"
#include "media/still_image.h"
#include "study/error.h"

namespace enteron {

OpenStudy::OpenStudy(Snapshot snapshot, LibraryThread& store, LibraryThread& errands)
    : m_store(store), m_errands(errands), m_study(std::move(snapshot.study)), m_state(std::move(snapshot.state)),
      m_track(std::move(snapshot.track)), m_suggestions(suggestionsOf(m_track, m_state.reading.decisions)),
      m_polypScores(std::move(snapshot.polypScores)), m_stills(std::move(snapshot.stills)),
      m_position(m_study.position) {
    m_positionDelay.setSingleShot(true);
    m_positionDelay.setInterval(500);
    connect(&m_positionDelay, &QTimer::timeout, this, &OpenStudy::storePosition);
}

OpenStudy::~OpenStudy() {
    if (m_positionDelay.isActive()) {
        storePosition();
    }
}

void OpenStudy::commit(const std::function<void(EditLog)>& work) {
    ++m_editsUnderWay;
    m_store.post([work](Library& library) {
        try {
            work(library.edits());
        } catch (const std::exception& error) {
            throw Error(tr("The change was not saved. %1").arg(messageOf(error)));
        }
    });
    // After a failure too, so that the pages go back to what is really stored.
    m_store.ask(
        this, [id = id()](Library& library) { return library.edits().state(id); },
        [this](ReadingState state) {
            if (--m_editsUnderWay == 0) {
                m_state = std::move(state);
                m_suggestions = suggestionsOf(m_track, m_state.reading.decisions);
                Q_EMIT readingChanged();
            }
        },
        [this](const QString& message) {
            --m_editsUnderWay;
            Q_EMIT m_store.failed(message);
        });
}

void OpenStudy::edit(const EditLog::Change& change, const std::optional<KeyImage>& keyImage) {
    commit([id = id(), change, keyImage](EditLog log) { log.edit(id, change, keyImage); });
}

void OpenStudy::undo() {
    Q_EMIT flushRequested();
    commit([id = id()](EditLog log) { log.undo(id); });
}

void OpenStudy::redo() {
    Q_EMIT flushRequested();
    commit([id = id()](EditLog log) { log.redo(id); });
}

void OpenStudy::rememberPosition(int frame) {
    if (std::exchange(m_position, frame) != frame && !m_positionDelay.isActive()) {
        m_positionDelay.start();
    }
}

void OpenStudy::storePosition() {
    m_store.post([id = id(), frame = m_position](Library& library) { library.studies().setPosition(id, frame); });
}

void OpenStudy::refresh() {
    m_store.ask(
        this,
        [id = id(), model = m_track.model.hash, known = m_track.frameCount()](Library& library) {
            return std::pair(library.studies().get(id), library.runs().track(id, model, known));
        },
        [this](std::pair<Study, ScoreTrack> news) {
            auto& [study, track] = news;
            m_study = std::move(study);
            if (track.model.hash == m_track.model.hash) {
                // Two refreshes may be under way at once and overlap.
                const auto isNew = [known = m_track.frameCount()](const PictureSummary& picture) {
                    return picture.frames.first >= known;
                };
                std::ranges::copy_if(track.pictures, std::back_inserter(m_track.pictures), isNew);
                m_track.complete = track.complete;
            } else {
                m_track = std::move(track);
            }
            m_suggestions = suggestionsOf(m_track, m_state.reading.decisions);
            Q_EMIT studyChanged();
            Q_EMIT trackChanged();
        });
}

void OpenStudy::refreshPolyps() {
    m_store.ask(
        this,
        [id = id(), known = m_stills.empty() ? 0 : m_stills.rbegin()->first](Library& library) {
            return std::pair(library.stills().scores(id), library.stills().list(id, known));
        },
        [this](std::pair<PolypScores, std::map<StillId, Still>> news) {
            m_polypScores = std::move(news.first);
            m_stills.merge(news.second);
            Q_EMIT polypScoresChanged();
        });
}

void OpenStudy::loadStill(StillId id, QObject* receiver, const std::function<void(const QImage&)>& done) {
    m_errands.ask(receiver, [id](Library& library) { return decodeStill(library.stills().encoded(id)); }, done);
}

void OpenStudy::openRecording() {
    if (m_study.kind != StudyKind::Capsule || m_source || std::exchange(m_opening, true)) {
        return;
    }
    m_errands.ask(
        this,
        [id = id()](Library& library) { return enteron::openRecording(library, library.studies().get(id).recording); },
        [this](std::shared_ptr<FrameSource> source) { onRecordingOpened(std::move(source)); },
        [this](const QString& message) { onRecordingFailed(message); });
}

void OpenStudy::onRecordingOpened(std::shared_ptr<FrameSource> source) {
    m_opening = false;
    m_recordingFailure.clear();
    m_source = std::move(source);
    m_frames = std::make_unique<FrameServer>(m_source);
    m_thumbnails = std::make_unique<ThumbnailServer>(m_source);
    connect(m_frames.get(), &FrameServer::failed, &m_store, &LibraryThread::failed);
    connect(m_frames.get(), &FrameServer::indexed, this, [this] {
        m_store.post([id = id(), extent = m_source->extent()](Library& library) {
            library.studies().setExtent(id, extent.frames, extent.integrity);
        });
        refresh();
    });
    Q_EMIT recordingChanged();
}

void OpenStudy::onRecordingFailed(const QString& message) {
    m_opening = false;
    m_recordingFailure = message;
    Q_EMIT recordingChanged();
}

int OpenStudy::frameCount() const {
    const Extent extent = m_source ? m_source->extent() : Extent();
    if (extent.isFinal()) {
        return extent.frames;
    }
    return m_study.recording.frameCount.value_or(std::max({1, extent.frames, extent.expected, m_track.frameCount()}));
}

} // namespace enteron
