#include "ui/desktop/preferences.h"

#include "learning/failure.h"
#include "study/language.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>

namespace enteron {
namespace {

QSettings stored() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/enteron.ini",
            QSettings::IniFormat};
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings = stored();
    return {.language = settings.value("language").toString(),
            .theme = settings.value("theme") == "light" ? Theme::Light : Theme::Dark,
            .geometry = settings.value("geometry").toByteArray(),
            .view = settings.value("view").toInt(),
            .speed = settings.value("speed").toInt()};
}

void Preferences::change(const std::function<void(Preferences&)>& change) {
    Preferences preferences = load();
    change(preferences);
    QSettings settings = stored();
    settings.setValue("language", preferences.language);
    settings.setValue("theme", preferences.theme == Theme::Light ? "light" : "dark");
    settings.setValue("geometry", preferences.geometry);
    settings.setValue("view", preferences.view);
    settings.setValue("speed", preferences.speed);
}

void usePreferredLanguage() {
    useLanguage(Preferences::load().language);
    useTranslator(
        [](const char* context, const char* text) { return QCoreApplication::translate(context, text).toStdString(); });
}

} // namespace enteron
