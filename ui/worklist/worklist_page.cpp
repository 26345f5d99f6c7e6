#include "ui/worklist/worklist_page.h"

#include "ui/common/details_form.h"
#include "ui/common/widgets.h"
#include "ui/worklist/welcome_page.h"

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

    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("Studies"), "heading"));
    heading->addSpacing(8);
    heading->addWidget(plainLabel(tr("Drop videos or folders here to add them."), "quiet"), 1);
    heading->addWidget(buttonFor(m_actions.openVideo, tr("Open a video…")));
    heading->addWidget(buttonFor(m_actions.openFolder, tr("Open a folder…")));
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
    buttons->addWidget(buttonFor(m_actions.readStudy, tr("Read this study"), "primary"));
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
