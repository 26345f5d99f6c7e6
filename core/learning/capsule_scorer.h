#pragma once

#include "learning/device.h"
#include "learning/model_card.h"

#include <memory>

namespace enteron {

class CapsuleNetwork;
class Int8Encoder;

struct PictureScore {
    /// Raw: the card's calibration turns them into probabilities.
    std::vector<float> logits;
    /// The encoder's last shared layer, averaged down to at most 128 values.
    std::vector<float> feature;
};

/// Where in one model input the model sees a lesion.
struct LesionMap {
    /// Row by row over the input: the log odds of any lesion, were the whole picture like that cell.
    std::vector<float> cells;
    int columns = 0;
    /// Of the whole picture.
    std::vector<float> logits;
};

/// A model file, frozen for inference. One scorer serves any number of threads.
class CapsuleScorer {
public:
    CapsuleScorer(const std::filesystem::path& modelFile, Device device, Precision precision = Precision::Full);

    [[nodiscard]] const ModelCard& card() const { return m_card; }
    [[nodiscard]] Device device() const { return m_device; }
    /// "fp32" or "int8".
    [[nodiscard]] const char* precisionName() const;
    /// The number of pictures that score() takes at most, and is fastest with.
    [[nodiscard]] int batchSize() const;

    /// `pictures` holds one model input after another.
    [[nodiscard]] std::vector<PictureScore> score(std::span<const std::uint8_t> pictures) const;
    /// Each of them, a batch at a time.
    [[nodiscard]] std::vector<PictureScore> score(const Samples& samples) const;
    /// Only if the heads read the spatial map cell by cell, which AlexNet's do not.
    [[nodiscard]] bool canLocate() const { return !m_card.architecture.followsThePaper(); }
    /// Throws if it cannot.
    [[nodiscard]] LesionMap locate(std::span<const std::uint8_t> picture) const;

    /// Of these features, one after another, the share that is unlike the training data. That is 5% in validation.
    [[nodiscard]] double unfamiliarShare(std::span<const float> features) const;

private:
    ModelCard m_card;
    Device m_device;
    std::shared_ptr<CapsuleNetwork> m_network;
    std::shared_ptr<const Int8Encoder> m_int8;
};

} // namespace enteron
