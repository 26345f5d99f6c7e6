#pragma once

#include "analysis/capsule_model.h"
#include "analysis/tuning/trial.h"
#include "study/labelled_frame.h"
#include "study/listed_polyp_image.h"

#include <map>
#include <stop_token>

namespace enteron {

/// A point of the live curves. Each map is by task.
struct TuningProgress {
    /// Of the whole job.
    double share = 0;
    std::map<QString, double> losses;
    std::map<QString, double> accuracies;
    std::map<QString, double> weights;
};

/// Every round starts from the shipped model, so rounds do not drift, and no model is judged on patients that an
/// earlier one taught it.
struct TuningRequest {
    QString name;
    /// The model to compare with, and the device.
    ModelChoice current;
    /// Each set of data has its checkpoints in a folder below this one, so the same request resumes.
    QString workFolder;
    /// Over the training data.
    int passes = 6;
    std::function<void(const TuningProgress&)> report;
    std::stop_token stop;
};

struct TuningResult {
    QString file;
    int heldOutPatients = 0;
    Trial current;
    Trial candidate;
};

/// These train on what is not in the split "test", and try both models on what is. They return nothing if stopped. With
/// too little data they throw, and say how much is needed.
std::optional<TuningResult> fineTuneCapsuleModel(const std::vector<LabelledFrame>& frames,
                                                 const TuningRequest& request);
std::optional<TuningResult> fineTunePolypModel(const std::vector<ListedPolypImage>& images,
                                               const TuningRequest& request);

/// The folder for the data that `description` stands for. Those of other data are removed.
QString roundFolder(const TuningRequest& request, const QStringList& description);

} // namespace enteron
