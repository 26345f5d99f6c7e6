#include "ui/readers/comparison_dialog.h"

#include "exchange/finding_media.h"
#include "study/terms.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <ranges>
#include <set>

namespace enteron {
namespace {

constexpr int pictureSide = 200;

QString reportedOf(const ComparedLesion& lesion) {
    if (!lesion.settlement) {
        return ComparisonDialog::tr("Not settled");
    }
    QStringList kept;
    for (const std::optional<Finding>& finding : {lesion.first, lesion.second}) {
        if (finding && lesion.settlement->kept.contains(finding->id)) {
            kept << finding->reader;
        }
    }
    return kept.isEmpty() ? ComparisonDialog::tr("Neither") : kept.join(", ");
}

QString kappaText(const AgreementTable& table) {
    const std::optional<double> kappa = table.kappa();
    return ComparisonDialog::tr("%1 (cases: %2)")
        .arg(kappa ? QLocale().toString(*kappa, 'f', 2) : ComparisonDialog::tr("Not defined"),
             countText(table.cases()));
}

} // namespace

ComparisonDialog::ComparisonDialog(Workspace& workspace, const QStringList& readers, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_study(*workspace.study()),
      m_table(plainTable({tr("Lesion"), tr("First reader"), tr("Second reader"), tr("Agreement"), tr("Reported")})),
      m_kappas(plainTable({tr("Cohen's kappa"), tr("Within this study"), tr("By study, in all that both read")})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Compare Readers"));
    resize(1120, 680);
    m_table->setObjectName("lesionTable");
    m_table->setAccessibleName(tr("Lesion"));
    m_kappas->setObjectName("kappaTable");
    m_kappas->setAccessibleName(tr("Cohen's kappa"));
    m_kappas->setSelectionMode(QAbstractItemView::NoSelection);
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(m_study.reading().details.patient.caption(), "heading"), 1);
    auto* bottom = new QHBoxLayout;
    for (int side = 0; side < 2; ++side) {
        m_readers.at(side)->addItems(readers);
        m_readers.at(side)->setCurrentIndex(side);
        top->addWidget(plainLabel(m_table->horizontalHeaderItem(1 + side)->text(), "quiet"));
        top->addWidget(m_readers.at(side));
        connect(m_readers.at(side), &QComboBox::activated, this, &ComparisonDialog::compare);
        m_pictures.at(side)->setFixedSize(pictureSide, pictureSide);
        m_pictures.at(side)->setAlignment(Qt::AlignCenter);
        bottom->addWidget(m_pictures.at(side));
    }
    m_kappas->setFixedHeight(pictureSide);
    bottom->addWidget(m_kappas, 1);
    auto* column = makeLayout<QVBoxLayout>(this, 14, 10);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addLayout(bottom);
    column->addLayout(makeButtons());

    connect(&workspace, &Workspace::studyClosing, this, [this] { delete this; });
    connect(&m_study, &OpenStudy::readingChanged, this, &ComparisonDialog::showLesions);
    connect(m_table, &QTableWidget::currentCellChanged, this, &ComparisonDialog::showPictures);
    connect(m_table, &QTableView::activated, this, [this] {
        if (const ComparedLesion* lesion = current()) {
            Q_EMIT frameChosen(lesion->either().keyFrame);
            accept();
        }
    });
    compare();
    m_table->setFocus();
}

QLayout* ComparisonDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Both originals are kept. Report:"), "quiet"));
    row->addWidget(dialogButton(tr("The &first's"), this, [this] { settleCurrent(true, false); }));
    row->addWidget(dialogButton(tr("The &second's"), this, [this] { settleCurrent(false, true); }));
    row->addWidget(dialogButton(tr("&Both"), this, [this] { settleCurrent(true, true); }));
    row->addWidget(dialogButton(tr("&Neither"), this, [this] { settleCurrent(false, false); }));
    row->addStretch();
    row->addWidget(dialogButton(tr("Report each &agreement once"), this, &ComparisonDialog::settleAgreements));
    row->addWidget(dialogButton(tr("Close"), this, &QDialog::reject));
    return row;
}

void ComparisonDialog::compare() {
    showLesions();
    m_workspace.errands().ask(
        this,
        [first = m_readers[0]->currentText(), second = m_readers[1]->currentText()](Library& library) {
            std::vector<std::vector<ComparedLesion>> studies;
            for (const StudyId study : library.readers().studiesReadByBoth(first, second)) {
                studies.push_back(compareReaders(library.readings().load(study), first, second));
            }
            return studies;
        },
        [this](const std::vector<std::vector<ComparedLesion>>& studies) { showAgreement(studies); });
}

void ComparisonDialog::showLesions() {
    const int row = std::max(0, m_table->currentRow());
    m_table->setRowCount(0);
    m_lesions.clear();
    if (m_readers[0]->currentText() != m_readers[1]->currentText()) {
        m_lesions = compareReaders(m_study.reading(), m_readers[0]->currentText(), m_readers[1]->currentText());
    }
    const auto titleOf = [](const std::optional<Finding>& finding) {
        return finding ? finding->title() : tr("Nothing");
    };
    for (const ComparedLesion& lesion : m_lesions) {
        const QString agreement = QStringList{tr("Agreed"), tr("Labels differ"), tr("One reader only")}.at(
            static_cast<int>(lesion.agreement()));
        appendRow(*m_table, {m_study.reading().details.clock.position(lesion.either().frames), titleOf(lesion.first),
                             titleOf(lesion.second), agreement, reportedOf(lesion)});
        if (lesion.agreement() != Agreement::Agreed) {
            m_table->item(m_table->rowCount() - 1, 3)->setForeground(warningColour());
        }
    }
    m_table->setCurrentCell(std::min(row, m_table->rowCount() - 1), 0);
}

void ComparisonDialog::showAgreement(const std::vector<std::vector<ComparedLesion>>& studies) {
    std::set<QString> classes{QString()};
    for (const ComparedLesion& lesion : studies | std::views::join) {
        classes.insert({generalTerm(lesion.either().term), generalTerm(lesion.second.value_or(lesion.either()).term)});
    }
    m_kappas->setRowCount(0);
    const int repeats = m_study.reading().details.clock.framesPerPicture().value_or(1);
    for (const QString& term : classes) {
        appendRow(*m_kappas, {term.isEmpty() ? tr("Any finding") : termName(term),
                              kappaText(agreementWithin(m_lesions, term, m_study.frameCount(), repeats)),
                              kappaText(agreementAcross(studies, term))});
    }
}

const ComparedLesion* ComparisonDialog::current() const {
    const int row = m_table->currentRow();
    return row >= 0 && row < std::ssize(m_lesions) ? &m_lesions[row] : nullptr;
}

void ComparisonDialog::showPictures() {
    const ComparedLesion lesion = current() != nullptr ? *current() : ComparedLesion();
    for (QLabel* label : m_pictures) {
        const std::optional<Finding> finding = label == m_pictures[0] ? lesion.first : lesion.second;
        m_workspace.errands().ask(
            label,
            [id = m_study.id(), finding, side = qRound(pictureSide * devicePixelRatio())](Library& library) {
                return finding ? markedKeyImage(*finding, library.readings().keyImage(id, finding->keyFrame))
                                     .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                               : QImage();
            },
            [label](QImage picture) {
                picture.setDevicePixelRatio(label->devicePixelRatio());
                label->setPixmap(QPixmap::fromImage(picture));
            });
    }
}

void ComparisonDialog::settleCurrent(bool keepsFirst, bool keepsSecond) {
    if (const ComparedLesion* lesion = current()) {
        const QString kept = (keepsFirst && lesion->first ? lesion->first->id : QString()) + u' ' +
                             (keepsSecond && lesion->second ? lesion->second->id : QString());
        m_study.edit([settled = *lesion, kept](Reading& reading) { settle(reading, settled, kept.trimmed()); });
        m_table->setCurrentCell(std::min(m_table->currentRow() + 1, m_table->rowCount() - 1), 0);
    }
}

void ComparisonDialog::settleAgreements() {
    m_study.edit([lesions = m_lesions](Reading& reading) {
        for (const ComparedLesion& lesion : lesions) {
            if (lesion.agreement() == Agreement::Agreed && !lesion.settlement) {
                settle(reading, lesion, lesion.either().id);
            }
        }
    });
}

} // namespace enteron
