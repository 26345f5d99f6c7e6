#include "study/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace enteron {
namespace {

QString desktopLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const QString code = name.section(u'-', 0, 0); languageCodes().contains(code)) {
            return code;
        }
    }
    return "en";
}

QTranslator* installedTranslator() {
    return qApp->findChild<QTranslator*>(Qt::FindDirectChildrenOnly);
}

} // namespace

QStringList languageCodes() {
    return {"en", "de", "es"};
}

void useLanguage(const QString& code) {
    const bool isChosen = languageCodes().contains(code);
    const QString language = isChosen ? code : desktopLanguage();
    delete installedTranslator();
    if (auto translator = std::make_unique<QTranslator>(qApp); translator->load(":/i18n/enteron_" + language)) {
        QCoreApplication::installTranslator(translator.release());
    }
    // The desktop's locale knows the country too, and in Mexico the decimal sign is not Spain's.
    const QLocale spoken(language);
    QLocale::setDefault(!isChosen || QLocale::system().language() == spoken.language() ? QLocale::system() : spoken);
}

QString midSentence(const QString& name) {
    return QLocale().language() == QLocale::German ? name : name.toLower();
}

QString translationNotice() {
    return installedTranslator() == nullptr
               ? QString()
               : QCoreApplication::translate("Language",
                                             "Model-translated from English, and not checked by a clinician.");
}

} // namespace enteron
