#include "analysis/tuning/library_data.h"

#include "analysis/recordings.h"
#include "analysis/tuning/patient_splits.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/terms.h"
#include "study/training_labels.h"

#include <QTransform>

#include <ranges>

namespace enteron {
namespace {

/// Neighbouring frames are near copies, so more of one study would add time and little else.
constexpr int mostOfOneKind = 40;

std::vector<int> evenSample(const FrameSet& frames) {
    const qint64 all = frames.count();
    const qint64 wanted = std::min<qint64>(all, mostOfOneKind);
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

/// Classes by frame.
std::map<int, QStringList> sampleOf(Library& library, const Study& study, const QStringList& classes) {
    const Coverage coverage = library.readers().coverage(study.id);
    QStringList readers;
    FrameSet read;
    for (const auto& [reader, frames] : coverage) {
        readers << reader;
        read = read.united(frames);
    }
    const TrainingLabels labels = trainingLabelsOf(library.readings().load(study.id), library.runs().track(study.id),
                                                   study.isSigned() ? read : FrameSet(), readers);
    std::map<int, QStringList> sample;
    for (const FrameSet& normal : {labels.saidNormal, labels.readNormal}) {
        for (const int frame : evenSample(normal)) {
            sample[frame] = {normalTag};
        }
    }
    std::map<QString, FrameSet> byClass;
    for (const QString& name : classes.mid(1)) {
        if (const auto found = labels.lesions.find(termOfClass(name));
            found != labels.lesions.end() && found->first != "other") {
            byClass[name] = found->second;
            std::ranges::for_each(evenSample(found->second), [&](int frame) { sample[frame]; });
        }
    }
    for (auto& [frame, names] : sample) {
        for (const auto& [name, frames] : byClass) {
            if (frames.contains(frame)) {
                names << name;
            }
        }
    }
    return sample;
}

QString picturePath(const Library& library, StudyId study, qint64 number) {
    const QString folder = library.trainingFolder() + "/pictures";
    makeFolder(folder);
    return QString("%1/%2-%3").arg(folder, QString::number(study), QString::number(number));
}

void writePictures(Library& library, StudyId study, const std::map<int, QStringList>& sample,
                   const std::stop_token& stop) {
    std::shared_ptr<FrameSource> source;
    std::unique_ptr<FrameReader> reader;
    for (const int frame : sample | std::views::keys) {
        const QString path = picturePath(library, study, frame);
        if (!source && !QFile::exists(path)) {
            source = openRecording(library, library.studies().get(study).recording);
            source->index(stop);
            reader = source->openReader();
        }
        if (!stop.stop_requested() && !QFile::exists(path)) {
            writeFile(path, [&](QIODevice& out) { out.write(encodePng(reader->read(frame))); });
        }
    }
}

} // namespace

std::vector<LabelledFrame> labelledFramesOf(Library& library, const QStringList& classes, QStringList& problems,
                                            const std::stop_token& stop) {
    std::map<StudyId, std::map<int, QStringList>> samples;
    std::map<StudyId, bool> hasLesion;
    for (const WorklistEntry& entry : library.studies().worklist()) {
        const Study& study = entry.study;
        if (study.kind != StudyKind::Capsule || study.recording.synthetic || stop.stop_requested()) {
            continue;
        }
        try {
            if (std::map<int, QStringList> sample = sampleOf(library, study, classes); !sample.empty()) {
                writePictures(library, study.id, sample, stop);
                hasLesion[study.id] =
                    std::ranges::any_of(sample, [](const auto& one) { return one.second.front() != normalTag; });
                samples[study.id] = std::move(sample);
            }
        } catch (const Error& error) {
            problems << QCoreApplication::translate("Tuning", "Left out of training: %1").arg(messageOf(error));
        }
    }
    std::vector<LabelledFrame> frames;
    for (const auto& [study, patient] :
         splitByPatient(library, stop.stop_requested() ? std::map<StudyId, bool>() : hasLesion)) {
        for (const auto& [frame, names] : samples[study]) {
            frames.push_back({.path = picturePath(library, study, frame),
                              .labels = names,
                              .group = patient.group,
                              .split = patient.split});
        }
    }
    return frames;
}

std::vector<ListedPolypImage> labelledPolypsOf(Library& library) {
    std::vector<LibraryPolyp> polyps = library.stills().allPolyps();
    std::erase_if(polyps, [](const LibraryPolyp& entry) {
        return entry.sharesJar ||
               !QStringList{"hyperplastic", "serrated", "adenoma"}.contains(entry.polyp[PolypField::Histology]);
    });
    // Benign polyps are the rarer kind.
    std::map<StudyId, bool> hasBenign;
    for (const LibraryPolyp& entry : polyps) {
        hasBenign[entry.study] |= entry.polyp.provenPremalignant() == false;
    }
    const std::map<StudyId, PatientSplit> patients = splitByPatient(library, hasBenign);
    std::erase_if(polyps, [&](const LibraryPolyp& entry) { return !patients.contains(entry.study); });

    std::vector<ListedPolypImage> images;
    for (const LibraryPolyp& entry : polyps) {
        const PolypScores scores = library.stills().scores(entry.study);
        for (const PolypImage& image : library.readings().load(entry.study).imagesOf(entry.polyp.id)) {
            if (image.leftOut || (scores.of(image) != nullptr && scores.of(image)->quality != StillQuality::Good)) {
                continue;
            }
            const QString path = picturePath(library, entry.study, image.still);
            const QByteArray encoded = library.stills().encoded(image.still);
            writeFile(path, [&](QIODevice& out) { out.write(encoded); });
            const QSize size = decodeStill(encoded).size();
            images.push_back(
                {.path = path,
                 .polyp = entry.polyp.id,
                 .mode = image.mode,
                 .focus = image.focus,
                 .box = image.box
                            ? std::optional(QTransform::fromScale(size.width(), size.height()).mapRect(*image.box))
                            : std::nullopt,
                 .label = entry.polyp[PolypField::Histology],
                 .group = patients.at(entry.study).group,
                 .split = patients.at(entry.study).split});
        }
    }
    return images;
}

} // namespace enteron
