#include "ui/polyps/examinations_dialog.h"

#include "study/patient.h"
#include "ui/common/widgets.h"

#include <QDir>
#include <QHeaderView>

namespace enteron {

ExaminationsDialog::ExaminationsDialog(std::vector<ProposedExamination> proposal, const QString& openPatient,
                                       QWidget* parent)
    : QDialog(parent), m_examinations(std::move(proposal)), m_hasOpenExamination(!openPatient.isEmpty()) {
    setWindowTitle(tr("Confirm the Examinations"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(700, 520);
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_addToOpen->setText(tr("&Add them to the open examination: %1").arg(QString(openPatient).replace("&", "&&")));
    m_addToOpen->setHidden(!m_hasOpenExamination);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(dialogButton(tr("&Split before this still"), this, &ExaminationsDialog::splitAtCurrent));
    buttons->addWidget(dialogButton(tr("&Join with the one above"), this, &ExaminationsDialog::joinWithPrevious));
    buttons->addStretch();
    buttons->addWidget(dialogButton(tr("Cancel"), this, &QDialog::reject));
    QPushButton* confirm = dialogButton(tr("Import"), this, &QDialog::accept);
    setRole(confirm, "primary");
    buttons->addWidget(confirm);
    auto* column = makeLayout<QVBoxLayout>(this, 16, 10);
    column->addWidget(wrappingLabel(tr("Each examination is one patient's. DICOM files are divided by their studies, "
                                       "and others by folder and by pauses of more than %1 "
                                       "minutes, so check them: files that were copied may have lost their times.")
                                        .arg(examinationGap.count())));
    column->addWidget(m_tree);
    column->addWidget(m_addToOpen);
    column->addLayout(buttons);
    confirm->setDefault(true);
    showProposal();
}

void ExaminationsDialog::showProposal() {
    m_tree->clear();
    for (const ProposedExamination& stills : m_examinations) {
        const QString title = tr("Examination %1 · %2 · stills: %3")
                                  .arg(QString::number(m_tree->topLevelItemCount() + 1),
                                       stills.front().dicom ? stills.front().dicom->details.patient.caption()
                                                            : QDir(stills.front().origin).dirName(),
                                       QString::number(stills.size()));
        auto* group = new QTreeWidgetItem(m_tree, {title, displayDate(stills.front().takenAt.date())});
        group->setForeground(0, palette().accent());
        for (const IncomingStill& still : stills) {
            const bool hasDateOnly = still.dicom && still.takenAt.time() < QTime(0, 1);
            new QTreeWidgetItem(group, {still.name, hasDateOnly ? QString() : still.takenAt.toString("HH:mm:ss")});
        }
    }
    m_tree->expandAll();
    m_addToOpen->setEnabled(m_hasOpenExamination && m_examinations.size() == 1);
}

void ExaminationsDialog::splitAtCurrent() {
    const QModelIndex current = m_tree->currentIndex();
    if (current.parent().isValid() && current.row() > 0) {
        const auto whole = m_examinations.begin() + current.parent().row();
        const ProposedExamination rest(whole->begin() + current.row(), whole->end());
        whole->resize(current.row());
        m_examinations.insert(whole + 1, rest);
        showProposal();
    }
}

void ExaminationsDialog::joinWithPrevious() {
    const QModelIndex current = m_tree->currentIndex();
    if (const int row = (current.parent().isValid() ? current.parent() : current).row(); row > 0) {
        std::ranges::move(m_examinations[row], std::back_inserter(m_examinations[row - 1]));
        m_examinations.erase(m_examinations.begin() + row);
        showProposal();
    }
}

} // namespace enteron
