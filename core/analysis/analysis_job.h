#pragma once

#include "analysis/capsule_model.h"
#include "store/library.h"

#include <stop_token>

namespace enteron {

struct AnalysisProgress {
    Q_DECLARE_TR_FUNCTIONS(AnalysisProgress)

public:
    /// Frames whose scores are stored.
    int done = 0;
    /// Provisional until the end; 0 if unknown.
    int expected = 0;
    /// 0 until measured.
    double framesPerSecond = 0;
    Device device = Device::Cpu;
    /// Another process holds the run, and this one is waiting for it.
    bool waiting = false;

    [[nodiscard]] std::optional<int> percent() const;
    /// "Analysing 41% · 310 frames/s · CPU · 1:35 left".
    [[nodiscard]] QString text() const;
};

/// Scores a study's recording into the library, going on from what is stored. Returns the run, which is incomplete if
/// the job was stopped. A failure is noted on the study and thrown.
Run analyseStudy(Library& library, StudyId study, const CapsuleModel& model,
                 const std::function<void(const AnalysisProgress&)>& report, const std::stop_token& stop);

} // namespace enteron
