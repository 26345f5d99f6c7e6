#include "ui/reader/annotator.h"

#include "study/error.h"
#include "study/terms.h"

namespace enteron {

void Annotator::select(const QString& id) {
    selectSeveral(id.isEmpty() ? QStringList() : QStringList{id});
}

void Annotator::selectSeveral(const QStringList& ids) {
    if (ids != m_selectedIds) {
        Q_EMIT selectionAboutToChange();
        m_selectedIds = ids;
        Q_EMIT selectionChanged();
    }
}

std::optional<KeyImage> Annotator::pauseOnPicture() {
    const std::optional<int> frame = m_player.frame();
    if (!frame || m_player.current().served.picture.isNull()) {
        Q_EMIT refused(tr("There is no picture to mark."));
        return std::nullopt;
    }
    m_player.pause();
    return KeyImage{*frame, m_player.current().served.picture};
}

Finding Annotator::newFinding(FrameRange frames, int keyFrame) const {
    return {.id = newId(),
            .term = unlabelledTerm,
            .frames = frames,
            .keyFrame = keyFrame,
            .firstFileTime = m_study.source()->fileTime(frames.first),
            .lastFileTime = m_study.source()->fileTime(frames.last),
            .reader = m_study.reader()};
}

bool Annotator::decide(const Suggestion& suggestion, Verdict verdict) {
    const std::optional<KeyImage> shown = pauseOnPicture();
    if (!shown || !suggestion.frames.contains(shown->frame)) {
        return false;
    }
    const ModelIdentity& model = m_study.track().model;
    Finding finding = newFinding(suggestion.frames, shown->frame);
    finding.term = termOfClass(suggestion.className);
    finding.origin = FindingOrigin::AcceptedSuggestion;
    finding.model = model.version();
    const Decision decision{.id = newId(),
                            .modelHash = model.hash,
                            .frames = suggestion.frames,
                            .className = suggestion.className,
                            .verdict = verdict,
                            .findingId = verdict == Verdict::Accepted ? finding.id : QString()};
    m_study.edit([decision, finding](Reading& reading) { reading.decide(decision, finding); }, shown);
    return true;
}

void Annotator::addFinding(const std::vector<Mark>& marks) {
    if (const std::optional<KeyImage> shown = pauseOnPicture()) {
        Finding finding = newFinding(m_study.source()->pictureAt(shown->frame), shown->frame);
        finding.marks = marks;
        m_study.edit([finding](Reading& reading) { reading.findings.push_back(finding); }, shown);
        select(finding.id);
        Q_EMIT placed();
    }
}

void Annotator::addMark(const Mark& mark) {
    const std::optional<KeyImage> shown = pauseOnPicture();
    if (!shown) {
        return;
    }

    const Reading reading = m_study.expectedReading();
    if (const Finding* chosen = reading.finding(selectedId());
        chosen == nullptr || !chosen->frames.contains(mark.frame)) {
        const std::vector<Finding>& findings = reading.findings;
        const auto unmarked = std::ranges::find_if(findings, [&](const Finding& finding) {
            return finding.marks.empty() && finding.frames.contains(mark.frame) && finding.reader == m_study.reader();
        });
        if (unmarked == findings.end()) {
            addFinding({mark});
            return;
        }
        select(unmarked->id);
    }
    changeSelected(
        [mark](Finding& finding) {
            // The report shows the key image, so it should be one with a mark on it.
            if (!std::ranges::contains(finding.marks, finding.keyFrame, &Mark::frame)) {
                finding.keyFrame = mark.frame;
            }
            finding.marks.push_back(mark);
        },
        shown);
}

void Annotator::removeMarks() {
    changeSelected([picture = m_player.current().picture](Finding& finding) {
        std::erase_if(finding.marks, [&](const Mark& mark) { return picture.contains(mark.frame); });
    });
}

void Annotator::moveEnd(int FrameRange::* end) {
    const std::optional<KeyImage> shown = pauseOnPicture();
    if (!shown) {
        return;
    }
    if (!hasSelection()) {
        addFinding();
        return;
    }
    const int frame = m_study.source()->pictureAt(shown->frame).*end;
    const auto moved = [end, frame, key = shown->frame](const Finding& finding) -> std::optional<FrameRange> {
        FrameRange frames = finding.frames;
        frames.*end = frame;
        const bool keepsMarks =
            std::ranges::all_of(finding.marks, [&](const Mark& mark) { return frames.contains(mark.frame); });
        return frames.contains(key) && keepsMarks ? std::optional(frames) : std::nullopt;
    };
    const Reading reading = m_study.expectedReading();
    if (const Finding* chosen = reading.finding(selectedId()); chosen != nullptr && !moved(*chosen)) {
        Q_EMIT refused(
            tr("The selected finding must start before it ends, and keep its marks. Press F for a new finding."));
        return;
    }
    changeSelected(
        [moved, end, key = shown->frame, time = m_study.source()->fileTime(frame)](Finding& finding) {
            if (const std::optional<FrameRange> frames = moved(finding)) {
                finding.frames = *frames;
                (end == &FrameRange::first ? finding.firstFileTime : finding.lastFileTime) = time;
                finding.keyFrame = frames->contains(finding.keyFrame) ? finding.keyFrame : key;
            }
        },
        shown);
}

void Annotator::useAsKeyImage() {
    const std::optional<KeyImage> shown = pauseOnPicture();
    const Reading reading = m_study.expectedReading();
    if (const Finding* chosen = reading.finding(selectedId());
        shown && chosen != nullptr && chosen->frames.contains(shown->frame)) {
        changeSelected([frame = shown->frame](Finding& finding) { finding.keyFrame = frame; }, shown);
    } else {
        Q_EMIT refused(tr("The key image must be one of the selected finding's frames."));
    }
}

void Annotator::setTerm(const QString& term) {
    changeAll(m_selectedIds, [term](Finding& finding) { finding.term = term; });
}

void Annotator::setGrade(const QString& grade) {
    changeAll(m_selectedIds, [grade](Finding& finding) { finding.grade = grade; });
}

void Annotator::setNote(const QString& note) {
    changeSelected([note](Finding& finding) { finding.note = note; });
}

void Annotator::deleteSelected() {
    const QStringList ids = m_selectedIds;
    select({});
    m_study.edit(
        [ids](Reading& reading) { std::ranges::for_each(ids, std::bind_front(&Reading::removeFinding, &reading)); });
}

void Annotator::toggleLandmark(LandmarkKind kind) {
    m_player.pause();
    if (!m_player.frame()) {
        return;
    }
    const Tile shown = m_player.current();
    m_study.edit([landmark = Landmark{kind, shown.frame, m_study.reader()}, picture = shown.picture,
                  blind = m_study.isBlind()](Reading& reading) {
        if (blind &&
            std::ranges::count(reading.landmarks, landmark.reader, &Landmark::reader) < std::ssize(reading.landmarks)) {
            throw Error(tr("Another reader has set the landmarks. They cannot be changed in blind mode."));
        }
        if (picture.contains(reading.frameOf(landmark.kind).value_or(-1))) {
            reading.removeLandmark(landmark.kind);
        } else {
            reading.setLandmark(landmark);
        }
    });
    Q_EMIT placed();
}

void Annotator::changeSelected(const std::function<void(Finding&)>& change, const std::optional<KeyImage>& keyImage) {
    changeAll({selectedId()}, change, keyImage);
}

void Annotator::changeAll(const QStringList& ids, const std::function<void(Finding&)>& change,
                          const std::optional<KeyImage>& keyImage) {
    m_study.edit(
        [ids, change](Reading& reading) {
            for (Finding& finding : reading.findings) {
                if (ids.contains(finding.id)) {
                    change(finding);
                }
            }
        },
        keyImage);
}

} // namespace enteron
