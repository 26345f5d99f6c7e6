#pragma once

#include "learning/device.h"
#include "learning/model_card.h"

#include <memory>

namespace enteron {

class CapsuleNetwork;
class GpuFailover;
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
    /// The CPU once the GPU has failed. That work is in fp32.
    [[nodiscard]] Device device() const;
    /// "fp32", "fp16" or "int8".
    [[nodiscard]] const char* precisionName() const;
    /// The number of pictures that score() is fastest with.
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
    std::shared_ptr<GpuFailover> m_failover;
    /// On the CPU, in fp32.
    std::shared_ptr<CapsuleNetwork> m_network;
    /// On the GPU or in fp16, if either is wanted.
    std::shared_ptr<CapsuleNetwork> m_fastNetwork;
    Device m_fastDevice = Device::Cpu;
    bool m_isHalf = false;
    std::shared_ptr<const Int8Encoder> m_int8;
};

} // namespace enteron
