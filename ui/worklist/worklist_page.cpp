#include "ui/worklist/worklist_page.h"

#include "ui/common/details_form.h"
#include "ui/common/widgets.h"
#include "ui/worklist/welcome_page.h"

#include <QComboBox>
#include <QHeaderView>

namespace enteron {

WorklistPage::WorklistPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_model(new WorklistModel(workspace, this)) {
    auto* welcome = new WelcomePage(actions);
    auto* studies = new QWidget;
    m_row = makeLayout<QHBoxLayout>(studies, 0, 0);
    m_row->addWidget(makeList(), 1);
    addWidget(studies);
    addWidget(welcome);
    setFocusProxy(m_table);

    connect(&workspace, &Workspace::worklistChanged, this,
            [this, welcome, studies] { setCurrentWidget(m_workspace.worklist().empty() ? welcome : studies); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &WorklistPage::selectOpenStudy);
    connect(&workspace, &Workspace::studyOpened, this, &WorklistPage::showDetails);
    connect(&workspace, &Workspace::studyClosing, this, [this] { delete std::exchange(m_details, nullptr); });
}

QWidget* WorklistPage::makeList() {
    m_table->setObjectName("worklistTable");
    m_table->setAccessibleName(tr("Studies"));
    m_table->setModel(m_model);
    styleAsList(*m_table);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    header->setSectionResizeMode(WorklistModel::PatientName, QHeaderView::Stretch);
    header->setSectionResizeMode(WorklistModel::RecordingName, QHeaderView::Stretch);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    m_workspace.open(m_model->studyAt(selected.first().topLeft()), Workspace::Purpose::Select);
                }
            });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { m_workspace.open(m_model->studyAt(index), Workspace::Purpose::Read); });

    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Search by name, ID, date, accession or file"));
    search->setClearButtonEnabled(true);
    auto* stage = new QComboBox;
    stage->setObjectName("stage");
    stage->setAccessibleName(tr("Status"));
    stage->addItems(QStringList{tr("Any status")} + WorklistModel::stageNames());
    const auto filter = [this, search, stage] {
        const int chosen = stage->currentIndex() - 1;
        m_model->setFilter(search->text(),
                           chosen < 0 ? std::nullopt : std::optional(static_cast<WorklistModel::Stage>(chosen)));
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(stage, &QComboBox::currentIndexChanged, this, filter);
    connect(search, &QLineEdit::returnPressed, this, [this] {
        m_table->setFocus();
        m_table->selectRow(0);
    });
    connect(m_actions.search, &QAction::triggered, search, [search] {
        if (search->isVisible()) {
            search->setFocus();
            search->selectAll();
        }
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(search, 1);
    heading->addWidget(stage);
    heading->addSpacing(16);
    heading->addWidget(buttonFor(m_actions.openVideo, tr("Open files…")));
    heading->addWidget(buttonFor(m_actions.openFolder, tr("Open a folder…")));
    heading->addWidget(buttonFor(m_actions.openFromPacs, tr("PACS…")));
    heading->addWidget(buttonFor(m_actions.importStills, tr("Import polyp stills…")));
    auto* list = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(list, 16, 8);
    column->addLayout(heading);
    column->addWidget(m_table);
    return list;
}

void WorklistPage::showDetails() {
    auto* form = new DetailsForm(*m_workspace.study());
    form->addPatientFields();
    form->addExaminationFields();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(m_actions.readStudy, tr("Read this study"), "primary"), 1);
    buttons->addWidget(
        menuButton(tr("More"), {m_actions.locateRecording, m_actions.importFindings, m_actions.deleteStudy}));
    m_details = sidePanelOf(form, buttons);
    m_row->addWidget(m_details);
    selectOpenStudy();
}

void WorklistPage::selectOpenStudy() {
    if (const OpenStudy* study = m_workspace.study()) {
        // Without a signal, which would open this study again and overtake one that is being opened.
        const QSignalBlocker quiet(m_table->selectionModel());
        m_table->setCurrentIndex(m_model->indexOf(study->id()));
        m_table->viewport()->update();
    }
}

void WorklistPage::focusPatientName() {
    if (auto* name = findChild<QLineEdit*>("patientName")) {
        name->setFocus();
    }
}

} // namespace enteron
