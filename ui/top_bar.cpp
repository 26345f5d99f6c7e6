#include "ui/top_bar.h"

#include "ui/common/widgets.h"
#include "ui/readers/reader_dialog.h"

namespace enteron {

TopBar::TopBar(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_patient(plainLabel()),
      m_reader(buttonFor(actions.changeReader, {}, "link")) {
    setObjectName("topBar");
    for (const QString& page : {tr("Worklist"), tr("Reader"), tr("Polyps"), tr("Map"), tr("Report"), tr("Models")}) {
        m_tabs->addTab(page);
    }
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_patient->setObjectName("patientBanner");
    m_patient->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_patient->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_reader->setObjectName("currentReader");
    m_reader->setFocusPolicy(Qt::NoFocus);
    QPushButton* edit = buttonFor(actions.editPatient, tr("Edit"), "link");
    auto* row = makeLayout<QHBoxLayout>(this, 0, 6);
    row->setContentsMargins(2, 0, 8, 0);
    row->addWidget(m_tabs);
    row->addWidget(m_reader);
    row->addWidget(m_patient, 1);
    row->addWidget(edit);
    edit->hide();

    connect(actions.editPatient, &QAction::enabledChanged, edit, &QWidget::setVisible);
    connect(actions.changeReader, &QAction::triggered, &workspace, &Workspace::askForReader);
    connect(actions.readBlind, &QAction::triggered, this, &TopBar::toggleBlind);
    connect(&workspace, &Workspace::readerNeeded, this, &TopBar::askForReader);
    connect(&workspace, &Workspace::readerChanged, this, &TopBar::showReader);
    connect(&workspace, &Workspace::studyClosed, this, &TopBar::showPatient);
    connect(&workspace, &Workspace::studyOpened, this, [this] {
        connect(m_workspace.study(), &OpenStudy::readingChanged, this, &TopBar::showPatient);
        showPatient();
    });
}

void TopBar::askForReader(const std::vector<Reader>& known) {
    auto* dialog = new ReaderDialog(known, window());
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted && !dialog->reader().name.isEmpty()) {
            m_workspace.setReader(dialog->reader());
        } else if (m_workspace.reader().name.isEmpty()) {
            m_workspace.setReader({});
        }
    });
    dialog->open();
}

void TopBar::toggleBlind() {
    showReader();
    const Reader reader = m_workspace.reader();
    if (!m_workspace.readerIsNamed()) {
        m_workspace.askForReader();
    } else if (!reader.blind) {
        m_workspace.setReader({reader.name, true});
    } else {
        askFirst(window(), *this, tr("Leave blind mode?"),
                 tr("You will see the other readers' work and the model's. That is logged."), tr("&Leave"),
                 [this, reader] { m_workspace.setReader({reader.name, false}); });
    }
}

void TopBar::showReader() {
    const Reader& reader = m_workspace.reader();
    const QString name = fontMetrics().elidedText(reader.name, Qt::ElideRight, 200).replace(u'&', "&&");
    const QString text = reader.blind ? tr("%1 is reading blind").arg(name) : tr("%1 is reading").arg(name);
    m_reader->setText(m_workspace.readerIsNamed() ? text : tr("No reader is named"));
    m_actions.readBlind->setChecked(reader.blind);
}

void TopBar::showPatient() {
    const OpenStudy* study = m_workspace.study();
    const Patient patient = study != nullptr ? study->reading().details.patient : Patient();
    m_patient->setText(study != nullptr ? patient.caption() : QString());
    setRole(m_patient, patient.isIdentified() ? "heading" : "warning");
}

} // namespace enteron
