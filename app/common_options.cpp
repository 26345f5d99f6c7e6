#include "app/common_options.h"

#include "store/library.h"

namespace enteron {

CLI::Option* addText(CLI::App& command, const std::string& name, QString& value, const std::string& description) {
    return command.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); }, description);
}

void addDeviceOption(CLI::App& command, DeviceChoice& device) {
    static const std::map<std::string, DeviceChoice> choices{
        {"auto", DeviceChoice::Auto}, {"cpu", DeviceChoice::Cpu}, {"cuda", DeviceChoice::Cuda}};
    command
        .add_option_function<std::string>(
            "--device", [&device](const std::string& name) { device = choices.at(name); },
            "Where the model runs (default: auto, the GPU if there is one)")
        ->check(CLI::IsMember(choices));
}

CLI::Validator decimalNumber() {
    const auto normalise = [](std::string& text) -> std::string {
        bool isNumber = false;
        const uint number = QString::fromStdString(text).toUInt(&isNumber);
        if (!isNumber || number > std::numeric_limits<int>::max()) {
            return '"' + text + "\" is not a whole number from 0 up";
        }
        text = std::to_string(number);
        return {};
    };
    return {normalise, ""};
}

void addLibraryOption(CLI::App& command, QString& folder) {
    folder = Library::defaultFolder();
    addText(command, "--library", folder, "The library folder")->type_name("DIR")->default_str(folder.toStdString());
}

void addModelOptions(CLI::App& command, ModelChoice& model) {
    addText(command, "--model", model.file, "A model file (default: the shipped one)")->type_name("FILE");
    addDeviceOption(command, model.device);
    static const std::map<std::string, Precision> precisions{
        {"auto", Precision::Auto}, {"fp32", Precision::Full}, {"fp16", Precision::Half}};
    command
        .add_option_function<std::string>(
            "--precision", [&model](const std::string& name) { model.precision = precisions.at(name); },
            "The model's arithmetic (default: auto, the fastest that costs no findings)")
        ->check(CLI::IsMember(precisions));
}

} // namespace enteron
