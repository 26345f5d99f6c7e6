#include "study/scores.h"

#include <algorithm>

#include <QCoreApplication>

namespace enteron {

PictureSummary summarise(const ScoredPicture& picture) {
    PictureSummary summary{.frames = picture.frames, .colour = picture.colour, .status = picture.status};
    if (const std::vector<float>& p = picture.probabilities; p.size() > 1) {
        summary.suspicion = 1 - p.front();
        summary.lesionClass = static_cast<quint16>(std::max_element(p.begin() + 1, p.end()) - p.begin());
    }
    return summary;
}

int ScoreTrack::framesWith(PictureStatus status) const {
    int frames = 0;
    for (const PictureSummary& picture : pictures) {
        frames += picture.status == status ? picture.frames.count() : 0;
    }
    return frames;
}

QString ScoreTrack::unfamiliarityNotice() const {
    constexpr double mostInAFamiliarRecording = 0.4;
    return unfamiliarShare <= mostInAFamiliarRecording
               ? QString()
               : QCoreApplication::translate("Scores", "This recording is unlike those that the model was trained on "
                                                       "(%1% of its pictures), so its suggestions may be poor.")
                     .arg(qRound(100 * unfamiliarShare));
}

ScoreTrack ScoreTrack::withoutScores() const {
    ScoreTrack plain{.model = {.threshold = 1}, .pictures = pictures, .complete = complete};
    for (PictureSummary& picture : plain.pictures) {
        picture = {.frames = picture.frames, .colour = picture.colour, .status = picture.status};
    }
    return plain;
}

const PictureSummary* ScoreTrack::at(int frame) const {
    const auto found = std::ranges::lower_bound(pictures, frame, {},
                                                [](const PictureSummary& picture) { return picture.frames.last; });
    return found != pictures.end() && found->frames.contains(frame) ? &*found : nullptr;
}

} // namespace enteron
