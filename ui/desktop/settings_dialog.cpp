#include "ui/desktop/settings_dialog.h"

#include "ui/common/widgets.h"
#include "ui/desktop/preferences.h"

#include <QComboBox>
#include <QFormLayout>

namespace enteron {

SettingsDialog::SettingsDialog(const Actions& actions, const QString& libraryFolder, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    setMinimumWidth(520);
    const Preferences before = Preferences::load();

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(tr("As the desktop"), QString());
    // Each in its own words, for those who cannot read the present one.
    language->addItem("English", "en");
    language->addItem("Deutsch (von einem Modell übersetzt)", "de");
    language->addItem("Español (traducido por un modelo)", "es");
    language->setCurrentIndex(std::max(0, language->findData(before.language)));
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({tr("Dark, for a dim room"), tr("Light", "a theme")});
    theme->setCurrentIndex(static_cast<int>(before.theme));
    QLabel* folder = wrappingLabel(libraryFolder, "quiet");
    folder->setTextInteractionFlags(Qt::TextSelectableByMouse);
    folder->setFocusPolicy(Qt::NoFocus);

    auto* form = makeLayout<QFormLayout>(this, 18, 10);
    form->addRow(tr("Language"), language);
    form->addRow(tr("Theme"), theme);
    form->addRow(tr("Library"), folder);
    for (QAction* action : {actions.editLetterhead, actions.setUpPacs, actions.showBackups}) {
        form->addRow(QString(), dialogButton(action->text().remove(u'&'), action, &QAction::trigger));
    }
    form->addRow(confirmingButtons(this, tr("&Apply")));

    connect(this, &QDialog::accepted, this, [this, before, language, theme] {
        const QString code = language->currentData().toString();
        const auto chosen = static_cast<Theme>(theme->currentIndex());
        if (code != before.language || chosen != before.theme) {
            Preferences::change([&](Preferences& preferences) {
                preferences.language = code;
                preferences.theme = chosen;
            });
            Q_EMIT lookChanged();
        }
    });
}

} // namespace enteron
