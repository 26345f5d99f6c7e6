#include "ui/reader/annotator.h"

#include "study/terms.h"

namespace enteron {

void Annotator::select(const QString& id) {
    if (id != m_selectedId) {
        Q_EMIT selectionAboutToChange();
        m_selectedId = id;
        Q_EMIT selectionChanged();
    }
}

std::optional<KeyImage> Annotator::pauseOnPicture() {
    const std::optional<int> frame = m_player.frame();
    if (!frame || m_player.served().picture.isNull()) {
        Q_EMIT refused(tr("There is no picture to mark."));
        return std::nullopt;
    }
    m_player.pause();
    return KeyImage{*frame, m_player.served().picture};
}

Finding Annotator::newFinding(FrameRange frames, int keyFrame) const {
    return {.id = newId(),
            .term = unlabelledTerm,
            .frames = frames,
            .keyFrame = keyFrame,
            .firstFileTime = m_study.source()->fileTime(frames.first),
            .lastFileTime = m_study.source()->fileTime(frames.last),
            .reader = currentReader()};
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
        Finding finding = newFinding({shown->frame, shown->frame}, shown->frame);
        finding.marks = marks;
        m_study.edit([finding](Reading& reading) { reading.findings.push_back(finding); }, shown);
        select(finding.id);
    }
}

void Annotator::addBox(const QRectF& box) {
    const std::optional<KeyImage> shown = pauseOnPicture();
    if (!shown) {
        return;
    }
    const Mark mark{shown->frame, box};
    if (selected() == nullptr || !selected()->frames.contains(mark.frame)) {
        const std::vector<Finding>& findings = m_study.reading().findings;
        const auto unmarked = std::ranges::find_if(findings, [&](const Finding& finding) {
            return finding.marks.empty() && finding.frames.contains(mark.frame);
        });
        if (unmarked == findings.end()) {
            addFinding({mark});
            return;
        }
        select(unmarked->id);
    }
    changeSelected(
        [mark](Finding& finding) {
            // The report shows the key image, so it should be one with a box on it.
            if (std::ranges::count(finding.marks, finding.keyFrame, &Mark::frame) == 0) {
                finding.keyFrame = mark.frame;
            }
            finding.marks.push_back(mark);
        },
        shown);
}

void Annotator::removeBoxes() {
    changeSelected([frame = m_player.frame()](Finding& finding) {
        std::erase_if(finding.marks, [&](const Mark& mark) { return mark.frame == frame; });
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
    const int frame = shown->frame;
    const auto moved = [end, frame](const Finding& finding) -> std::optional<FrameRange> {
        FrameRange frames = finding.frames;
        frames.*end = frame;
        const bool keepsMarks =
            std::ranges::all_of(finding.marks, [&](const Mark& mark) { return frames.contains(mark.frame); });
        return frames.first <= frames.last && keepsMarks ? std::optional(frames) : std::nullopt;
    };
    if (selected() != nullptr && !moved(*selected())) {
        Q_EMIT refused(
            tr("The selected finding must start before it ends, and keep its boxes. Press F for a new finding."));
        return;
    }
    changeSelected(
        [moved, end, frame, time = m_study.source()->fileTime(frame)](Finding& finding) {
            if (const std::optional<FrameRange> frames = moved(finding)) {
                finding.frames = *frames;
                (end == &FrameRange::first ? finding.firstFileTime : finding.lastFileTime) = time;
                finding.keyFrame = frames->contains(finding.keyFrame) ? finding.keyFrame : frame;
            }
        },
        shown);
}

void Annotator::useAsKeyImage() {
    const std::optional<KeyImage> shown = pauseOnPicture();
    if (shown && selected() != nullptr && selected()->frames.contains(shown->frame)) {
        changeSelected([frame = shown->frame](Finding& finding) { finding.keyFrame = frame; }, shown);
    } else {
        Q_EMIT refused(tr("The key image must be one of the selected finding's frames."));
    }
}

void Annotator::setTerm(const QString& term) {
    changeSelected([term](Finding& finding) { finding.term = term; });
}

void Annotator::setNote(const QString& note) {
    changeSelected([note](Finding& finding) { finding.note = note; });
}

void Annotator::deleteSelected() {
    const QString id = m_selectedId;
    select({});
    if (!id.isEmpty()) {
        m_study.edit([id](Reading& reading) { reading.removeFinding(id); });
    }
}

void Annotator::changeSelected(const std::function<void(Finding&)>& change, const std::optional<KeyImage>& keyImage) {
    m_study.edit(
        [id = m_selectedId, change](Reading& reading) {
            if (Finding* finding = reading.finding(id)) {
                change(*finding);
            }
        },
        keyImage);
}

} // namespace enteron
