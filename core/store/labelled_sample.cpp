#include "store/labelled_sample.h"

#include "study/terms.h"
#include "study/training_labels.h"

namespace enteron {
namespace {

std::vector<int> evenSample(const FrameSet& frames, int most) {
    const qint64 all = frames.count();
    const qint64 wanted = std::min<qint64>(all, most);
    std::vector<int> sample;
    qint64 passed = 0;
    for (const FrameRange range : frames.ranges()) {
        while (std::ssize(sample) < wanted && std::ssize(sample) * all / wanted < passed + range.count()) {
            sample.push_back(range.first + static_cast<int>(std::ssize(sample) * all / wanted - passed));
        }
        passed += range.count();
    }
    return sample;
}

} // namespace

std::map<int, QStringList> labelledSample(Library& library, const Study& study, int mostOfOneKind) {
    QStringList readers;
    FrameSet read;
    for (const auto& [reader, frames] : library.readers().coverage(study.id)) {
        readers << reader;
        read = read.united(frames);
    }
    TrainingLabels labels = trainingLabelsOf(library.readings().load(study.id), library.runs().track(study.id),
                                             study.isSigned() ? read : FrameSet(), readers);
    labels.lesions.erase("other");
    labels.lesions.erase(unlabelledTerm);
    std::map<int, QStringList> sample;
    for (const FrameSet& normal : {labels.saidNormal, labels.readNormal}) {
        for (const int frame : evenSample(normal, mostOfOneKind)) {
            sample[frame] = {normalTag};
        }
    }
    for (const auto& [term, frames] : labels.lesions) {
        std::ranges::for_each(evenSample(frames, mostOfOneKind), [&](int frame) { sample[frame]; });
    }
    for (auto& [frame, terms] : sample) {
        for (const auto& [term, frames] : labels.lesions) {
            if (frames.contains(frame)) {
                terms << term;
            }
        }
    }
    return sample;
}

} // namespace enteron
