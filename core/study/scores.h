#pragma once

#include "study/frame_range.h"

#include <QStringList>

#include <vector>

namespace enteron {

/// Stored as numbers: never reorder.
enum class PictureStatus : std::uint8_t { Scored, Unreadable, NoField };

/// One distinct picture and what a model made of it. Only a scored one has scores.
struct ScoredPicture {
    FrameRange frames;
    PictureStatus status = PictureStatus::Scored;
    /// The field's mean colour, as 0xAARRGGBB.
    quint32 colour = 0;
    /// Calibrated; the first class is "normal".
    std::vector<float> probabilities;
    std::vector<float> logits;
    std::vector<float> feature;
};

/// A model as a run remembers it, so that its results outlive the model file.
struct ModelIdentity {
    QString name;
    QString hash;
    QStringList classes;
    double threshold = 0;

    /// "Enteron capsule 1 (3fa2b81c)".
    [[nodiscard]] QString version() const { return name + " (" + hash.left(8) + ')'; }
};

/// As much of a ScoredPicture as the timeline and the episodes need.
struct PictureSummary {
    FrameRange frames;
    quint32 colour = 0;
    /// 1 − p(normal); meaningless unless scored.
    float suspicion = 0;
    /// The likeliest class other than normal.
    quint16 lesionClass = 0;
    PictureStatus status = PictureStatus::Scored;
};

PictureSummary summarise(const ScoredPicture& picture);

/// One model's results for a recording, from frame 0 without a gap, as far as the analysis has come.
struct ScoreTrack {
    /// Its hash is empty until an analysis has begun.
    ModelIdentity model;
    std::vector<PictureSummary> pictures;
    bool complete = false;
    /// Of the scored pictures, once it is complete: those unlike the data that the model was trained on.
    double unfamiliarShare = 0;

    [[nodiscard]] int frameCount() const { return pictures.empty() ? 0 : pictures.back().frames.last + 1; }
    [[nodiscard]] int framesWith(PictureStatus status) const;
    /// Null if the analysis has not come that far.
    [[nodiscard]] const PictureSummary* at(int frame) const;
    /// What the reader must know if that share is large; else empty.
    [[nodiscard]] QString unfamiliarityNotice() const;
    /// The mean colours alone, with nothing that the model says.
    [[nodiscard]] ScoreTrack withoutScores() const;
    [[nodiscard]] bool isSuspicious(const PictureSummary& picture) const {
        return picture.status == PictureStatus::Scored && picture.suspicion >= model.threshold;
    }
};

} // namespace enteron
