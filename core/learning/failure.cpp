#include "learning/failure.h"

#include <atomic>

namespace enteron {
namespace {

std::atomic<Translator> currentTranslator = nullptr;

} // namespace

void useTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string translate(const char* context, const char* text) {
    const Translator translator = currentTranslator;
    return translator != nullptr ? translator(context, text) : text;
}

} // namespace enteron
