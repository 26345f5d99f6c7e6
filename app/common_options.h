#pragma once

#include "analysis/capsule_model.h"

#include <CLI/CLI.hpp>
#include <QString>

namespace enteron {

CLI::Option* addText(CLI::App& command, const std::string& name, QString& value, const std::string& description);
/// Digits only, and decimal: left to itself, CLI11 reads frame 0017 as octal.
CLI::Validator decimalNumber();
void addLibraryOption(CLI::App& command, QString& folder);
void addDeviceOption(CLI::App& command, DeviceChoice& device);
/// --model, --device and --precision.
void addModelOptions(CLI::App& command, ModelChoice& model);

} // namespace enteron
