#include "ui/workspace/open_study.h"

#include "analysis/recordings.h"
#include "media/still_image.h"
#include "study/error.h"

namespace enteron {

OpenStudy::Snapshot OpenStudy::Snapshot::of(Library& library, StudyId id) {
    return {library.studies().get(id),   library.edits().state(id), library.runs().track(id),
            library.stills().scores(id), library.stills().list(id), library.readers().coverage(id),
            library.maps().shownFor(id)};
}

OpenStudy::OpenStudy(Snapshot snapshot, Reader reader, LibraryThread& store, LibraryThread& errands)
    : m_store(store), m_errands(errands), m_reader(std::move(reader)), m_study(std::move(snapshot.study)),
      m_polypScores(std::move(snapshot.polypScores)), m_stills(std::move(snapshot.stills)),
      m_position(m_study.position), m_read(snapshot.coverage[m_reader.name]),
      m_map(isBlind() ? FeatureMap() : std::move(snapshot.map)) {
    if (isBlind()) {
        // Where the other reader left off would be a hint.
        m_position = m_study.position = m_read.rangeAt(0).value_or(FrameRange()).last;
    }
    takeState(std::move(snapshot.state));
    takeTrack(std::move(snapshot.track));
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(1000);
    connect(&m_progressDelay, &QTimer::timeout, this, &OpenStudy::storeProgress);
    connect(this, &OpenStudy::flushRequested, this, &OpenStudy::storeProgress);
}

OpenStudy::~OpenStudy() {
    if (m_progressDelay.isActive()) {
        storeProgress();
    }
}

void OpenStudy::takeState(ReadingState state) {
    m_state = std::move(state);
    if (isBlind()) {
        m_state.reading = m_state.reading.blindTo(reader());
    }
    m_suggestions = suggestionsOf(m_track, m_state.reading.decisions);
}

void OpenStudy::takeTrack(ScoreTrack track) {
    if (track.model.hash != std::exchange(m_model, track.model).hash) {
        m_track = {};
    }
    if (isBlind()) {
        track = track.withoutScores();
    }
    // Two refreshes may be under way at once and overlap.
    const auto isNew = [known = m_track.frameCount()](const PictureSummary& picture) {
        return picture.frames.first >= known;
    };
    std::ranges::copy_if(track.pictures, std::back_inserter(m_track.pictures), isNew);
    m_track.model = track.model;
    m_track.complete = track.complete;
    m_track.unfamiliarShare = track.unfamiliarShare;
    m_track.model.threshold = thresholdAt(track.model.threshold, m_sensitivity);
    m_suggestions = suggestionsOf(m_track, m_state.reading.decisions);
}

void OpenStudy::setSensitivity(int sensitivity) {
    m_sensitivity = std::clamp(sensitivity, -mostSensitivity, mostSensitivity);
    takeTrack({.model = m_model, .complete = m_track.complete, .unfamiliarShare = m_track.unfamiliarShare});
    Q_EMIT trackChanged();
}

int OpenStudy::shortlistLength(int sensitivity) const {
    ScoreTrack track = m_track;
    track.model.threshold = thresholdAt(m_model.threshold, sensitivity);
    return framesOf(suggestionsOf(track, {})).count();
}

FrameSet OpenStudy::skippedFrames() const {
    std::vector<FrameRange> skipped;
    for (int cluster = 0; cluster < m_map.clusterCount(); ++cluster) {
        if (reading().clusterNote(m_map.noteId(cluster)).skipped) {
            std::ranges::copy(m_map.framesOf(m_map.pointsOf(cluster)).ranges(), std::back_inserter(skipped));
        }
    }
    if (skipped.empty()) {
        return {};
    }
    // The report counts suggestions at the model's own threshold, so a lower sensitivity does not uncover them either.
    ScoreTrack standard = m_track;
    standard.model = m_model;
    std::vector<FrameRange> findings;
    std::ranges::transform(reading().findings, std::back_inserter(findings), &Finding::frames);
    return FrameSet(skipped)
        .without(framesOf(m_suggestions))
        .without(framesOf(suggestionsOf(standard, {})))
        .without(FrameSet(findings));
}

void OpenStudy::setMap(FeatureMap map) {
    m_map = std::move(map);
    Q_EMIT mapChanged();
}

void OpenStudy::select(FrameSet frames) {
    m_selection = std::move(frames);
    Q_EMIT selectionChanged();
}

void OpenStudy::findSimilar(int frame, QObject* receiver,
                            const std::function<void(const std::vector<FrameRange>&)>& done) {
    m_errands.ask(
        receiver,
        [id = id(), frame, similar = m_similar](Library& library) { return similar->find(library, id, frame); }, done);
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
        this, [id = id()](Library& library) { return std::pair(library.studies().get(id), library.edits().state(id)); },
        [this](std::pair<Study, ReadingState> news) {
            if (--m_editsUnderWay == 0) {
                m_changesUnderWay.clear();
                m_study = std::move(news.first);
                takeState(std::move(news.second));
                Q_EMIT readingChanged();
            }
        },
        [this](const QString& message) {
            if (--m_editsUnderWay == 0) {
                m_changesUnderWay.clear();
            }
            Q_EMIT m_store.failed(message);
        });
}

void OpenStudy::edit(const EditLog::Change& change, const std::optional<KeyImage>& keyImage) {
    m_changesUnderWay.push_back(change);
    commit([id = id(), change, keyImage](EditLog log) { log.edit(id, change, keyImage); });
}

Reading OpenStudy::expectedReading() const {
    Reading expected = reading();
    for (const EditLog::Change& change : m_changesUnderWay) {
        try {
            change(expected);
        } catch (const std::exception&) {
            continue; // The library refuses it too, and says so.
        }
    }
    return expected;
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
    if (std::exchange(m_position, frame) != frame) {
        storeSoon();
    }
}

void OpenStudy::noteRead(const FrameSet& frames) {
    if (const FrameSet fresh = frames.without(m_read); !fresh.isEmpty()) {
        m_read = m_read.united(fresh);
        m_unstoredRead = m_unstoredRead.united(fresh);
        storeSoon();
        if (m_read == fresh) {
            storeProgress();
            Q_EMIT firstRead();
        }
        Q_EMIT readChanged();
    }
}

void OpenStudy::storeSoon() {
    if (!m_progressDelay.isActive()) {
        m_progressDelay.start();
    }
}

void OpenStudy::storeProgress() {
    m_progressDelay.stop();
    m_store.post(
        [id = id(), frame = m_position, reader = reader(), read = std::exchange(m_unstoredRead, {})](Library& library) {
            library.database().write([&] {
                library.studies().setPosition(id, frame);
                if (!read.isEmpty()) {
                    library.readers().addCoverage(id, reader, read);
                }
            });
        });
}

void OpenStudy::refresh() {
    m_store.ask(
        this,
        [id = id(), model = m_model.hash, known = m_track.frameCount()](Library& library) {
            return std::pair(library.studies().get(id), library.runs().track(id, model, known));
        },
        [this](std::pair<Study, ScoreTrack> news) {
            const bool wasCounted = std::exchange(m_study, std::move(news.first)).recording.frameCount.has_value();
            if (news.second.model.hash != m_model.hash && !isBlind()) {
                m_store.ask(
                    this, [id = id()](Library& library) { return library.maps().shownFor(id); },
                    [this](FeatureMap map) { setMap(std::move(map)); });
            }
            takeTrack(std::move(news.second));
            if (!wasCounted && m_study.recording.frameCount) {
                reload(); // The clock now knows how often each picture is held.
            }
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
    connect(m_thumbnails.get(), &ThumbnailServer::thumbnailArrived, this, &OpenStudy::thumbnailArrived);
    connect(this, &OpenStudy::studyChanged, this, &OpenStudy::thumbnailArrived); // More frames can be reached.
    connect(m_frames.get(), &FrameServer::failed, &m_store, &LibraryThread::failed);
    connect(m_frames.get(), &FrameServer::indexed, this, [this] {
        m_store.post([id = id(), source = m_source](Library& library) {
            library.studies().setExtent(id, source->extent().frames, source->extent().integrity,
                                        source->framesPerPicture());
        });
        if (m_track.complete && !isBlind()) {
            findSimilar(0, this,
                        [](const std::vector<FrameRange>&) {}); // Has the features at hand for the first real search.
        }
        refresh();
    });
    Q_EMIT recordingChanged();
    Q_EMIT thumbnailArrived();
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
