#pragma once

#include <QStringList>

namespace enteron {

/// "en", "de" and "es".
QStringList languageCodes();

/// For all text, dates and numbers from now on. Without a code it is the first of the desktop's languages that Enteron
/// has, or else English. No other thread may be making text meanwhile.
void useLanguage(const QString& code = {});

/// A name as it stands inside a sentence. German nouns keep their capitals.
QString midSentence(const QString& name);

/// Says that the text is model-translated; empty in English.
QString translationNotice();

} // namespace enteron
