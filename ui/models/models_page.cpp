#include "ui/models/models_page.h"

#include "ui/common/widgets.h"
#include "ui/models/tuning_panel.h"

#include <QFileDialog>
#include <QScrollArea>

namespace enteron {
namespace {

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

ModelsPage::ModelsPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_table(plainTable({tr("Model"), tr("For"), tr("In use")})) {
    m_table->setObjectName("modelTable");
    m_table->setAccessibleName(tr("Installed models"));
    m_table->setFixedHeight(200);
    auto* card = new QWidget;
    m_card = makeLayout<QFormLayout>(card, 0, 10);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(actions.addModel, tr("Add…")));
    buttons->addWidget(buttonFor(actions.useModel, tr("Make default")));
    buttons->addWidget(buttonFor(actions.analyseAgain, tr("Analyse the open study")));
    buttons->addWidget(buttonFor(actions.removeModel, tr("Remove…")));
    auto* installed = new QWidget;
    installed->setFixedWidth(520);
    auto* column = makeLayout<QVBoxLayout>(installed, 16, 12);
    column->addWidget(plainLabel(tr("Installed models"), "heading"));
    column->addWidget(m_table);
    column->addLayout(buttons);
    column->addWidget(scrolling(card), 1);
    auto* tuning = new TuningPanel(workspace, actions);
    QScrollArea* side = scrolling(tuning);
    side->setObjectName("sidePanel");
    auto* row = makeLayout<QHBoxLayout>(this, 0, 0);
    row->addWidget(installed);
    row->addWidget(side, 1);
    setFocusProxy(m_table);

    const auto onSelected = [this](const QAction* action, const std::function<void(const InstalledModel&)>& work) {
        connect(action, &QAction::triggered, this, [this, work] {
            if (const InstalledModel* model = selected()) {
                work(*model);
            }
        });
    };
    onSelected(actions.useModel, [this](const InstalledModel& model) {
        change([model](InstalledModels& models) {
            models.setDefault(model.kind, model.hash);
            return model.hash;
        });
    });
    onSelected(actions.analyseAgain, std::bind_front(&ModelsPage::analyseAgain, this));
    onSelected(actions.removeModel, std::bind_front(&ModelsPage::askToRemove, this));
    connect(actions.addModel, &QAction::triggered, this, &ModelsPage::askForFile);
    connect(m_table, &QTableWidget::currentCellChanged, this, &ModelsPage::showSelected);
    connect(tuning, &TuningPanel::adopted, this, [this](ModelKind kind, const QString& file) {
        change([kind, file](InstalledModels& models) {
            const QString hash = models.add(file);
            models.setDefault(kind, hash);
            return hash;
        });
    });
}

void ModelsPage::showEvent(QShowEvent* /*event*/) {
    change([hash = selected() != nullptr ? selected()->hash : QString()](InstalledModels&) { return hash; });
}

void ModelsPage::change(const std::function<QString(InstalledModels&)>& work) {
    m_workspace.errands().ask(
        this,
        [work](Library& library) {
            InstalledModels installed(library);
            const QString hash = work(installed);
            QStringList problems;
            std::vector<InstalledModel> models = installed.list(problems);
            return std::tuple(std::move(models), hash, problems);
        },
        [this](std::tuple<std::vector<InstalledModel>, QString, QStringList> news) {
            auto& [models, hash, problems] = news;
            showModels(std::move(models), hash);
            std::ranges::for_each(problems, std::bind_front(&Workspace::problem, &m_workspace));
        });
}

void ModelsPage::showModels(std::vector<InstalledModel> models, const QString& selectedHash) {
    m_table->setRowCount(0);
    m_models = std::move(models);
    for (const InstalledModel& model : m_models) {
        appendRow(*m_table, {ModelIdentity{model.name, model.hash}.version(),
                             model.kind == ModelKind::Capsule ? tr("Capsule") : tr("Polyps"),
                             model.isDefault ? tr("Default") : QString()});
    }
    const auto row =
        static_cast<int>(std::ranges::find(m_models, selectedHash, &InstalledModel::hash) - m_models.begin());
    m_table->setCurrentCell(row < m_table->rowCount() ? row : 0, 0);
}

const InstalledModel* ModelsPage::selected() const {
    const int row = m_table->currentRow();
    return row >= 0 && row < std::ssize(m_models) ? &m_models[row] : nullptr;
}

void ModelsPage::showSelected() {
    while (m_card->rowCount() > 0) {
        m_card->removeRow(0);
    }
    const InstalledModel model =
        selected() != nullptr ? *selected() : InstalledModel{.isShipped = true, .isDefault = true};
    for (const auto& [heading, text] : model.card) {
        QLabel* label = plainLabel(heading, "quiet");
        label->setAlignment(Qt::AlignTop);
        m_card->addRow(label, wrappingLabel(text));
    }
    const OpenStudy* study = m_workspace.study();
    m_actions.useModel->setEnabled(!model.isDefault);
    m_actions.removeModel->setEnabled(!model.isShipped && !model.isDefault);
    m_actions.analyseAgain->setEnabled(model.kind == ModelKind::Capsule && study != nullptr &&
                                       study->study().kind == StudyKind::Capsule && m_workspace.model().file.isEmpty());
}

void ModelsPage::askForFile() {
    auto* dialog = new QFileDialog(this, tr("Add a Model"), {}, tr("Models (*.safetensors)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { change([file](InstalledModels& models) { return models.add(file); }); });
    dialog->open();
}

void ModelsPage::askToRemove(const InstalledModel& model) {
    askFirst(this, *this, tr("Remove %1?").arg(model.name),
             tr("Its file is deleted from the library. The analyses that it made stay."), tr("&Remove"), [this, model] {
                 change([model](InstalledModels& models) {
                     models.remove(model);
                     return QString();
                 });
             });
}

void ModelsPage::analyseAgain(const InstalledModel& model) {
    if (const OpenStudy* study = m_workspace.study()) {
        m_workspace.analysis().enqueueWith(study->id(), model.hash);
        Q_EMIT m_workspace.notice(tr("Analysing with %1. The findings stay as they are.").arg(model.name));
    }
}

} // namespace enteron
