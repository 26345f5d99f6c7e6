#include "analysis/training_set.h"

#include "learning/capsule_classes.h"
#include "media/model_input.h"
#include "media/still_image.h"
#include "study/error.h"

#include <QTransform>

#include <set>

namespace enteron {

std::vector<std::string> classesOf(std::span<const LabelledFrame> frames) {
    std::set<std::string> names;
    for (const LabelledFrame& frame : frames) {
        for (const QString& label : frame.labels) {
            names.insert(label.toStdString());
        }
    }
    std::vector<std::string> classes{std::string(normalClassName)};
    names.erase(classes.front());
    classes.append_range(names);
    return classes;
}

std::vector<LabelledFrame> framesOfSplit(std::span<const LabelledFrame> frames, const QString& split) {
    std::vector<LabelledFrame> chosen;
    std::ranges::copy_if(frames, std::back_inserter(chosen),
                         [&](const LabelledFrame& frame) { return frame.split == split; });
    return chosen;
}

std::vector<SampleLabel> sampleLabels(std::span<const LabelledFrame> frames, std::span<const std::string> classes) {
    std::vector<SampleLabel> labels;
    for (const LabelledFrame& frame : frames) {
        SampleLabel label{.group = frame.group.toStdString(), .source = frame.source.toStdString()};
        for (const QString& name : frame.labels) {
            const auto found = std::ranges::find(classes, name.toStdString());
            if (found == classes.end()) {
                throw Error(QCoreApplication::translate("TrainingSet", "The model has no class \"%1\".").arg(name));
            }
            label.classes.push_back(static_cast<int>(found - classes.begin()));
        }
        labels.push_back(std::move(label));
    }
    return labels;
}

ImageSamples::ImageSamples(std::vector<LabelledFrame> frames, std::span<const std::string> classes)
    : m_frames(std::move(frames)), m_labels(sampleLabels(m_frames, classes)) {}

LesionBox ImageSamples::load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const {
    const LabelledFrame& frame = m_frames.at(index);
    const QImage picture = readStill(frame.path);
    const QRectF shown = QTransform::fromScale(picture.width(), picture.height())
                             .mapRect(prepareModelInput(picture, {size.width, size.height}, rgb).region);
    const QRectF box = QTransform::fromScale(1 / shown.width(), 1 / shown.height())
                           .mapRect(frame.box.value_or(QRectF()).translated(-shown.topLeft()));
    return {static_cast<float>(box.x()), static_cast<float>(box.y()), static_cast<float>(box.width()),
            static_cast<float>(box.height())};
}

} // namespace enteron
