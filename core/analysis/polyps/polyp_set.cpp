#include "analysis/polyps/polyp_set.h"

#include "learning/polyp_training.h"
#include "media/fingerprint.h"
#include "media/model_input.h"
#include "media/still_image.h"
#include "study/error.h"

#include <QTransform>

#include <map>
#include <set>

namespace enteron {
namespace {

struct PolypSet {
    Q_DECLARE_TR_FUNCTIONS(PolypSet)
};

constexpr double wholeFrameWeight = 0.25;

bool isPremalignant(const ListedPolypImage& image) {
    static const QStringList premalignant{"adenoma", "serrated", "neoplastic", "premalignant"};
    static const QStringList benign{"hyperplastic", "non_neoplastic", "benign"};
    if (!premalignant.contains(image.label) && !benign.contains(image.label)) {
        throw Error(PolypSet::tr("%1 has the label \"%2\", which is none of %3.")
                        .arg(image.path, image.label, (premalignant + benign).join(", ")));
    }
    return premalignant.contains(image.label);
}

/// A polyp in two groups, or a picture in two, would be both trained and tested on.
void requireConsistent(std::span<const PolypSample> samples) {
    std::map<std::pair<QString, QString>, const PolypSample*> polyps;
    std::map<QString, const PolypSample*> pictures;
    for (const PolypSample& sample : samples) {
        const PolypSample& samePolyp = *polyps.try_emplace(sample.image.polypKey(), &sample).first->second;
        const PolypSample& samePicture = *pictures.try_emplace(sample.fileHash, &sample).first->second;
        if (samePolyp.premalignant != sample.premalignant || samePolyp.image.group != sample.image.group) {
            throw Error(
                PolypSet::tr("The polyp %1 is listed with two diagnoses or in two groups.").arg(sample.image.polyp));
        }
        if (samePicture.image.group != sample.image.group) {
            throw Error(
                PolypSet::tr("%1 and %2 are one picture, but in two groups. Give them the same group or patient.")
                    .arg(samePicture.image.path, sample.image.path));
        }
    }
}

/// A frame whose boxed lesions all have one diagnosis also teaches and tests the whole-frame vote.
void addWholeFrames(std::vector<PolypSample>& samples) {
    std::map<QString, std::set<bool>> diagnoses;
    for (const PolypSample& sample : samples) {
        diagnoses[sample.image.path].insert(sample.premalignant);
    }
    for (PolypSample whole : std::vector(samples)) {
        if (whole.image.box && std::exchange(diagnoses[whole.image.path], {}).size() == 1) {
            whole.box.reset();
            whole.derived = true;
            samples.push_back(whole);
        }
    }
}

} // namespace

std::optional<QRectF> boxInFractions(const ListedPolypImage& image, QSize picture) {
    if (!image.box) {
        return std::nullopt;
    }
    const QRectF inside = *image.box & QRectF({}, picture);
    if (inside.width() * inside.height() < image.box->width() * image.box->height() / 2) {
        throw Error(PolypSet::tr("The box for %1 lies outside its %2 × %3 pixels.")
                        .arg(image.path)
                        .arg(picture.width())
                        .arg(picture.height()));
    }
    return QTransform::fromScale(1.0 / picture.width(), 1.0 / picture.height()).mapRect(inside);
}

QString trainingHashOf(const QString& sha256) {
    return sha256.left(16);
}

std::vector<PolypSample> polypSamples(std::span<const ListedPolypImage> list, const PolypSelection& selection) {
    const auto allows = [](const QStringList& allowed, const QString& value) {
        return allowed.isEmpty() || allowed.contains(value);
    };
    std::vector<PolypSample> samples;
    for (const ListedPolypImage& image : list) {
        if (!allows(selection.sources, image.source) ||
            (isPremalignant(image) && !allows(selection.positives, image.label))) {
            continue;
        }
        const QSize size = readStill(image.path).size();
        const bool isCrop = !image.box && selection.cropSources.contains(image.source);
        const std::optional<QRectF> box = isCrop ? QRectF(0, 0, 1, 1) : boxInFractions(image, size);
        samples.push_back({.image = image,
                           .premalignant = isPremalignant(image),
                           .box = box,
                           .boxArea = box ? box->width() * size.width() * box->height() * size.height() : 0,
                           .fileHash = trainingHashOf(contentHashOf(image.path))});
    }
    if (samples.empty()) {
        throw Error(PolypSet::tr("The list has no images of those sources and labels."));
    }
    requireConsistent(samples);
    addWholeFrames(samples);
    return samples;
}

PolypInputs::PolypInputs(std::vector<PolypSample> samples) : m_samples(std::move(samples)) {
    for (const PolypSample& sample : m_samples) {
        m_labels.push_back({.classes = {sample.premalignant ? premalignantClass : benignClass},
                            .group = sample.image.group.toStdString(),
                            .source = sample.image.source.toStdString()});
    }
}

LesionBox PolypInputs::load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const {
    const PolypSample& sample = m_samples.at(index);
    prepareModelInput(readStill(sample.image.path), {size.width, size.height}, rgb, sample.box);
    return {};
}

std::vector<double> PolypInputs::samplingWeights() const {
    std::map<std::pair<QString, bool>, std::array<double, 2>> counts;
    const auto countsOf = [&](const PolypSample& sample) -> auto& {
        return counts[{sample.image.source, sample.box.has_value()}];
    };
    for (const PolypSample& sample : m_samples) {
        ++countsOf(sample).at(sample.premalignant ? 1 : 0);
    }
    std::vector<double> weights;
    for (const PolypSample& sample : m_samples) {
        const auto [benign, premalignant] = countsOf(sample);
        weights.push_back(std::sqrt(benign + premalignant) / (sample.premalignant ? premalignant : benign) *
                          (sample.box ? 1 : wholeFrameWeight));
    }
    return weights;
}

} // namespace enteron
