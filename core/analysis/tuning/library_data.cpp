#include "analysis/tuning/library_data.h"

#include "analysis/recordings.h"
#include "analysis/tuning/patient_splits.h"
#include "media/still_image.h"
#include "store/labelled_sample.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/terms.h"

#include <QTransform>

#include <ranges>

namespace enteron {
namespace {

/// Neighbouring frames are near copies, so more of one study would add time and little else.
constexpr int mostOfOneKind = 40;

/// Classes by frame. A frame that shows only what the model has no class for is left out.
std::map<int, QStringList> sampleOf(Library& library, const Study& study, const QStringList& classes) {
    std::map<int, QStringList> sample = labelledSample(library, study, mostOfOneKind);
    for (auto& [frame, names] : sample) {
        std::ranges::transform(names, names.begin(), classOfTerm);
        names.removeIf([&](const QString& name) { return !classes.contains(name); });
    }
    std::erase_if(sample, [](const auto& one) { return one.second.isEmpty(); });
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
    std::erase_if(polyps, [&](const LibraryPolyp& entry) {
        return !library.readings().load(entry.study).teachesAModel(entry.polyp);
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
            const QSize size = requireStill(encoded, path).size();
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
