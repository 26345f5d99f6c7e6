#pragma once

#include "analysis/tuning/fine_tuning.h"

#include <QWidget>

namespace enteron {

/// The new model beside the current one on the held-out patients: ROC, sensitivity by class, and what each class was
/// called.
QWidget* makeTrialView(const TuningResult& result, ModelKind kind);

} // namespace enteron
