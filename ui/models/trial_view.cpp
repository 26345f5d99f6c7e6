#include "ui/models/trial_view.h"

#include "study/polyp_audit.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/models/chart.h"

#include <QHeaderView>

namespace enteron {
namespace {

struct TrialView {
    Q_DECLARE_TR_FUNCTIONS(TrialView)
};

QTableWidget* fullHeight(QTableWidget* table) {
    table->verticalHeader()->setDefaultSectionSize(28);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFixedHeight(28 * table->rowCount() + 50);
    return table;
}

QString shareOf(Proportion proportion) {
    return TrialView::tr("%1% (%2 of %3)")
        .arg(qRound(100 * proportion.value().value_or(0)))
        .arg(proportion.hits)
        .arg(proportion.total);
}

QTableWidget* sensitivityTable(const TuningResult& result, ModelKind kind) {
    QTableWidget* table = plainTable({TrialView::tr("Class"), TrialView::tr("Current"), TrialView::tr("New")});
    table->setObjectName("sensitivityTable");
    const bool isCapsule = kind == ModelKind::Capsule;
    for (const QString& truth : result.current.truths()) {
        QString name = (isCapsule ? TrialView::tr("%1, suggested") : TrialView::tr("%1, not called benign")).arg(truth);
        if (table->rowCount() == 0) {
            name = (isCapsule ? TrialView::tr("%1, not suggested") : TrialView::tr("%1, called benign")).arg(truth);
        }
        const int all = result.current.count(truth);
        appendRow(*table,
                  {name, shareOf({result.current.hits(truth), all}), shareOf({result.candidate.hits(truth), all})});
        if (result.candidate.hits(truth) < result.current.hits(truth)) {
            QTableWidgetItem* worse = table->item(table->rowCount() - 1, 2);
            worse->setText(TrialView::tr("%1, worse").arg(worse->text()));
            worse->setForeground(warningColour());
        }
    }
    return fullHeight(table);
}

QTableWidget* confusionTable(const TuningResult& result) {
    QStringList calls = result.current.truths();
    for (const Trial* trial : {&result.current, &result.candidate}) {
        std::ranges::transform(trial->outcomes, std::back_inserter(calls), &Outcome::called);
    }
    calls.removeDuplicates();
    QTableWidget* table = plainTable(QStringList{TrialView::tr("Class")} + calls);
    QHeaderView& header = *table->horizontalHeader();
    header.setSectionResizeMode(QHeaderView::Stretch);
    header.setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header.setTextElideMode(Qt::ElideRight);
    table->setObjectName("confusionTable");
    for (int call = 0; call < calls.size(); ++call) {
        table->horizontalHeaderItem(call + 1)->setToolTip(plainToolTip(calls[call]));
    }
    for (const QString& truth : result.current.truths()) {
        QStringList cells{truth};
        for (const QString& call : calls) {
            const int before = result.current.count(truth, call);
            const int after = result.candidate.count(truth, call);
            cells << (before + after > 0 ? QString("%1→%2").arg(before).arg(after) : QString());
        }
        appendRow(*table, cells);
    }
    return fullHeight(table);
}

} // namespace

QWidget* makeTrialView(const TuningResult& result, ModelKind kind) {
    auto* roc = new Chart(TrialView::tr("Sensitivity"), TrialView::tr("False-positive rate, 0 to 1"));
    roc->setFixedSize(280, 260);
    for (const auto& [form, trial] : {std::pair(TrialView::tr("Current: AUC %1"), &result.current),
                                      std::pair(TrialView::tr("New: AUC %1"), &result.candidate)}) {
        const QString name = form.arg(QLocale().toString(trial->auc().value_or(0), 'f', 3));
        std::ranges::for_each(trial->roc(), [&](QPointF point) { roc->add(name, point); });
    }
    auto* view = new QWidget;
    auto* grid = makeLayout<QGridLayout>(view, 0, 10);
    grid->addWidget(
        wrappingLabel(
            TrialView::tr("%1 against %2. Held-out patients: %3. With few patients, small differences are chance, and "
                          "nothing is known about a class that they do not have.")
                .arg(result.candidate.model, result.current.model, countText(result.heldOutPatients)),
            "quiet"),
        0, 0, 1, 2);
    grid->addWidget(roc, 1, 0, Qt::AlignTop);
    grid->addWidget(sensitivityTable(result, kind), 1, 1, Qt::AlignTop);
    grid->addWidget(plainLabel(TrialView::tr("What each class was called: current → new"), "quiet"), 2, 0, 1, 2);
    grid->addWidget(confusionTable(result), 3, 0, 1, 2);
    return view;
}

} // namespace enteron
