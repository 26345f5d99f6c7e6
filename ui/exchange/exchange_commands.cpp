#include "ui/exchange/exchange_commands.h"

#include "ui/common/widgets.h"
#include "ui/exchange/pacs_dialog.h"
#include "ui/exchange/pacs_settings_dialog.h"
#include "ui/exchange/research_dialog.h"
#include "ui/file_dialogs.h"

namespace enteron {

ExchangeCommands::ExchangeCommands(QWidget& window, Workspace& workspace, const Actions& actions)
    : QObject(&window), m_window(window), m_workspace(workspace), m_pacs(workspace) {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    for (int format = 0; format < actions.exports.size(); ++format) {
        on(actions.exports[format], [this, format] { askForExport(static_cast<ExportFormat>(format)); });
    }
    on(actions.exportForResearch, [this] { (new ResearchDialog(m_workspace, &m_window))->open(); });
    on(actions.setUpPacs, [this] { withPacs(std::bind_front(&ExchangeCommands::askForSettings, this)); });
    on(actions.sendToPacs, [this] { withPacs(std::bind_front(&ExchangeCommands::askToSend, this)); });
    on(actions.openFromPacs, [this, setUp = actions.setUpPacs] {
        withPacs([this, setUp](const PacsSettings&) { (new PacsDialog(m_pacs, setUp, &m_window))->open(); });
    });
    // Its preview would show a blind reader what the others found.
    connect(&workspace, &Workspace::readerChanged, this,
            [this, action = actions.exportForResearch] { action->setEnabled(!m_workspace.reader().blind); });
    connect(&m_pacs, &PacsLink::said, &workspace, &Workspace::notice);
    connect(&m_pacs, &PacsLink::failed, this, [this](const QString& message) {
        Q_EMIT m_workspace.notice({});
        if (m_window.findChild<PacsDialog*>() == nullptr) {
            Q_EMIT m_workspace.problem(message);
        }
    });
}

void ExchangeCommands::askForExport(ExportFormat format) {
    const StudyId id = m_workspace.study()->id();
    askWhereToSave(m_window, m_workspace, exportName(id, format),
                   [id, format](Library& library, const QString& path) { exportStudy(library, id, format, path); });
}

void ExchangeCommands::withPacs(const std::function<void(const PacsSettings&)>& work) {
    m_workspace.store().ask(this, PacsSettings::load, [this, work](const PacsSettings& settings) {
        if (settings.host.isEmpty()) {
            askForSettings(settings);
        } else {
            work(settings);
        }
    });
}

void ExchangeCommands::askForSettings(const PacsSettings& settings) {
    auto* search = m_window.findChild<PacsDialog*>();
    auto* dialog = new PacsSettingsDialog(settings, search != nullptr ? search : &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_pacs.setUp(dialog->settings()); });
    dialog->open();
}

void ExchangeCommands::askToSend(const PacsSettings& settings) {
    OpenStudy* open = m_workspace.study();
    if (open == nullptr) {
        return;
    }
    Q_EMIT open->flushRequested();
    const QString detail =
        open->study().isSigned()
            ? tr("The signed report and its key images are stored in the PACS, and cannot be taken back from here.")
            : tr("The report is not signed. It is stored in the PACS as a draft, with its key images, and cannot be "
                 "taken back from here.");
    askFirst(&m_window, *open,
             tr("Send the report of %1 to %2?").arg(open->reading().details.patient.caption(), settings.archiveTitle),
             detail, tr("&Send"), [this, id = open->id()] { m_pacs.send(id); });
}

} // namespace enteron
