#pragma once

#include <format>
#include <stdexcept>
#include <string>

namespace enteron {

/// This folder has no Qt, so the program lends it its translations. Without them messages are in English.
using Translator = std::string (*)(const char* context, const char* text);
void useTranslator(Translator translator);

/// Named so that Qt's lupdate finds its texts.
std::string translate(const char* context, const char* text);

/// An error whose message is written for the user. `form` has a {} for each argument.
template <typename... Arguments>
std::runtime_error failure(const std::string& form, const Arguments&... arguments) {
    return std::runtime_error(std::vformat(form, std::make_format_args(arguments...)));
}

} // namespace enteron
