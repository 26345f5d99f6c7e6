#include "analysis/polyps/polyp_model.h"

#include "analysis/polyps/polyp_set.h"
#include "media/fingerprint.h"
#include "media/model_input.h"
#include "media/still_image.h"
#include "media/still_quality.h"
#include "study/error.h"

namespace enteron {

PolypModel::PolypModel(const ModelChoice& choice)
    : file(choice.file), scorer(QFileInfo(modelFile(choice, ModelKind::Polyp)).filesystemFilePath(),
                                resolveDevice(choice.device), choice.precision),
      identity{.name = QString::fromStdString(scorer.card().name),
               .hash = contentHashOf(modelFile(choice, ModelKind::Polyp)),
               .threshold = scorer.card().benignCutoff} {}

ImageScore PolypModel::score(const QImage& picture, const std::optional<QRectF>& box) const {
    if (const StillQuality quality = qualityOf(picture, box); quality != StillQuality::Good) {
        return {.quality = quality};
    }
    const PolypCard& card = scorer.card();
    std::vector<std::uint8_t> input(card.architecture.input.bytes());
    const PreparedPicture prepared =
        prepareModelInput(picture, {card.architecture.input.width, card.architecture.input.height}, input, box);
    PolypScore raw = scorer.score(input);
    return {.probability = (box ? card.boxed : card.whole).probability(raw.logit),
            .region = prepared.region,
            .evidence = std::move(raw.evidence),
            .evidenceColumns = raw.evidenceColumns,
            .feature = std::move(raw.feature)};
}

bool scoreNextImage(Library& library, StudyId study, const PolypModel& model) {
    Stills stills = library.stills();
    PolypScores known = stills.scores(study);
    if (known.model.hash != model.identity.hash) {
        stills.useModel(study, model.identity);
        known = stills.scores(study);
    }
    std::vector<PolypImage> waiting = library.readings().load(study).images;
    std::erase_if(waiting,
                  [&](const PolypImage& image) { return image.polypId.isEmpty() || known.of(image) != nullptr; });
    if (waiting.empty()) {
        return false;
    }
    const PolypImage& image = *std::ranges::min_element(waiting, {}, [](const PolypImage& one) { return !one.box; });

    const QByteArray encoded = stills.encoded(image.still);
    ImageScore score{.quality = StillQuality::Unreadable};
    if (const QImage picture = decodeStill(encoded); !picture.isNull()) {
        score = model.score(picture, image.box);
    }
    score.trainedOn =
        std::ranges::binary_search(model.scorer.card().trainedOn, trainingHashOf(hashOf(encoded)).toStdString());
    stills.addScore(model.identity.hash, image, score);
    return true;
}

} // namespace enteron
