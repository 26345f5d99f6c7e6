#include "analysis/heat_maps.h"

#include "media/model_input.h"
#include "study/error.h"

namespace enteron {

HeatMap heatMapOf(const CapsuleScorer& scorer, const QImage& picture) {
    const int side = scorer.card().architecture.inputSide;
    std::vector<std::uint8_t> input(InputSize{side}.bytes());
    const PreparedPicture prepared = prepareModelInput(picture, {side, side}, input);
    if (!prepared.fieldFound || !isAssessable(input)) {
        return {};
    }
    LesionMap located = scorer.locate(input);
    // The strongest cell shows the picture's own suspicion, so a picture that looks clean stays clear.
    const float suspicion = 1 - scorer.card().calibration.probabilities(located.logits).front();
    std::vector<float> sorted = located.cells;
    std::ranges::sort(sorted);
    const float usual = sorted[sorted.size() / 2];
    for (float& cell : located.cells) {
        cell = suspicion * std::max(0.0F, cell - usual) / std::max(1e-3F, sorted.back() - usual);
    }
    return {prepared.region, located.columns, std::move(located.cells)};
}

HeatMaps::HeatMaps() {
    m_thread.setMaxThreadCount(1);
}

HeatMaps::~HeatMaps() {
    m_thread.clear();
}

void HeatMaps::useModel(const ModelChoice& model) {
    m_choice = model;
    m_made.clear();
}

void HeatMaps::request(std::map<int, QImage> pictures) {
    m_thread.clear();
    std::erase_if(m_made, [&](const auto& entry) { return !pictures.contains(entry.first); });
    for (const auto& wanted : pictures) {
        if (m_choice && !m_made.contains(wanted.first) && !wanted.second.isNull()) {
            m_thread.start([this, wanted, model = *m_choice] { make(wanted.first, wanted.second, model); });
        }
    }
}

void HeatMaps::make(int frame, const QImage& picture, const ModelChoice& model) {
    try {
        computeOnThisThreadOnly();

        QMetaObject::invokeMethod(this, [this, frame, map = heatMapOf(loaded(m_model, model).scorer, picture)] {
            m_made[frame] = map;
            Q_EMIT arrived();
        });
    } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this, &HeatMaps::failed, messageOf(error));
    }
}

const HeatMap* HeatMaps::of(int frame) const {
    const auto found = m_made.find(frame);
    return found == m_made.end() ? nullptr : &found->second;
}

} // namespace enteron
