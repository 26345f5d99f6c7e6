#include "ui/exchange/pacs_dialog.h"

#include "ui/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace enteron {

PacsDialog::PacsDialog(PacsLink& link, QAction* setUp, QWidget* parent)
    : QDialog(parent), m_link(link), m_table(plainTable({tr("Patient"), tr("Born"), tr("Patient ID"), tr("Date"),
                                                         tr("Accession"), tr("Modality"), tr("Description")})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open from the PACS"));
    resize(980, 560);
    auto* search = new QHBoxLayout;
    const auto addField = [search](const QString& name) {
        auto* field = new QLineEdit;
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        search->addWidget(field);
        return field;
    };
    const QLineEdit* name = addField(tr("Family name, given name"));
    const QLineEdit* id = addField(tr("Patient ID"));
    const QLineEdit* accession = addField(tr("Accession number"));
    auto* period = new QComboBox;
    period->setAccessibleName(tr("Period"));
    period->addItem(tr("Any date"));
    for (const auto& [text, days] : {std::pair(tr("Today"), 0), std::pair(tr("Last 7 days"), 7),
                                     std::pair(tr("Last 30 days"), 30), std::pair(tr("Last year"), 366)}) {
        period->addItem(text, QDate::currentDate().addDays(-days));
    }
    search->addWidget(period);
    QPushButton* find = dialogButton(tr("&Search"), this, [=, this] {
        m_link.find({name->text(), id->text(), accession->text(), period->currentData().toDate()});
    });
    find->setDefault(true);
    search->addWidget(find);

    QLabel* state = wrappingLabel({}, "quiet");
    state->setObjectName("pacsState");
    m_table->setAccessibleName(windowTitle());
    QPushButton* stop = dialogButton(tr("S&top"), &link, &PacsLink::cancel);
    QPushButton* retrieve = dialogButton(tr("&Retrieve"), this, &PacsDialog::retrieveCurrent);
    setRole(retrieve, "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(dialogButton(tr("&Connection…"), setUp, &QAction::trigger));
    buttons->addWidget(state, 1);
    buttons->addWidget(stop);
    buttons->addWidget(dialogButton(tr("Close"), this, &QDialog::reject));
    buttons->addWidget(retrieve);
    auto* column = makeLayout<QVBoxLayout>(this, 16, 10);
    column->addLayout(search);
    column->addWidget(m_table);
    column->addLayout(buttons);

    const auto showButtons = [this, stop, retrieve] {
        stop->setEnabled(m_link.isBusy());
        retrieve->setEnabled(m_table->currentRow() >= 0);
    };
    const auto say = [state](const char* role, const QString& text) {
        setRole(state, role);
        state->setText(text);
    };
    connect(&link, &PacsLink::said, this, std::bind_front(say, "quiet"));
    connect(&link, &PacsLink::failed, this, std::bind_front(say, "warning"));
    connect(&link, &PacsLink::found, this, &PacsDialog::showStudies);
    connect(&link, &PacsLink::busyChanged, this, showButtons);
    connect(m_table, &QTableWidget::currentCellChanged, this, showButtons);
    connect(m_table, &QTableWidget::doubleClicked, this, &PacsDialog::retrieveCurrent);
    showButtons();
}

void PacsDialog::showStudies(const std::vector<PacsStudy>& studies) {
    m_studies = studies;
    m_table->setRowCount(0);
    for (const auto& [identity, description, modalities] : studies) {
        const StudyDetails& details = identity.details;
        appendRow(*m_table, {details.patient.name, displayDate(details.patient.birthDate), details.patient.id,
                             displayDate(details.date), details.accession, modalities, description});
    }
    m_table->selectRow(0);
}

void PacsDialog::retrieveCurrent() {
    m_link.retrieve(m_studies.at(m_table->currentRow()).identity.keys.studyUid);
    accept();
}

} // namespace enteron
