#pragma once

#include "ui/actions.h"
#include "ui/exchange/pacs_link.h"

namespace enteron {

/// Carries out the commands that export a study, or reach the PACS.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(QWidget& window, Workspace& workspace, const Actions& actions);

private:
    void askForExport(ExportFormat format);
    /// Asks for the settings in its place if there are none.
    void withPacs(const std::function<void(const PacsSettings&)>& work);
    void askForSettings(const PacsSettings& settings);
    void askToSend(const PacsSettings& settings);

    QWidget& m_window;
    Workspace& m_workspace;
    PacsLink m_pacs;
};

} // namespace enteron
