#pragma once

#include "analysis/installed_models.h"
#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QFormLayout>
#include <QPushButton>
#include <QTableWidget>

namespace enteron {

/// The installed models with their cards, beside fine-tuning. It carries out the Models menu.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    ModelsPage(Workspace& workspace, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// In the background. Then the models are listed again, with the one whose hash `work` returns selected.
    void change(const std::function<QString(InstalledModels&)>& work);
    void showModels(std::vector<InstalledModel> models, const QString& selectedHash);
    void showSelected();
    [[nodiscard]] const InstalledModel* selected() const;
    void askForFile();
    void askToRemove(const InstalledModel& model);
    void analyseAgain(const InstalledModel& model);

    Workspace& m_workspace;
    const Actions& m_actions;
    std::vector<InstalledModel> m_models;
    QTableWidget* m_table;
    QFormLayout* m_card = nullptr;
};

} // namespace enteron
