#include "ui/polyps/audit_view.h"

#include "ui/common/widgets.h"

#include <QHeaderView>

namespace enteron {
namespace {

struct Benchmark {
    QString measure;
    Proportion AuditResult::* proportion;
    QString society;
    /// 0 where no society sets one.
    int percent = 0;
};

QString figureOf(const Proportion& proportion, int targetPercent) {
    const std::optional<double> value = proportion.value();
    if (!value) {
        return AuditView::tr("No data");
    }
    const auto [low, high] = proportion.interval();
    const QString figure = AuditView::tr("%1% (%2–%3), %4 of %5")
                               .arg(qRound(100 * *value))
                               .arg(qRound(100 * low))
                               .arg(qRound(100 * high))
                               .arg(proportion.hits)
                               .arg(proportion.total);
    const QStringList standings{QString(), AuditView::tr("met"), AuditView::tr("not met"),
                                AuditView::tr("too few to tell")};
    return targetPercent > 0
               ? figure + " · " + standings.at(static_cast<int>(standingOf(proportion, targetPercent / 100.0)))
               : figure;
}

} // namespace

AuditView::AuditView() : m_table(plainTable({QString(), tr("Benchmark"), tr("Clinician"), tr("Model")})) {
    m_table->setObjectName("auditTable");
    m_table->setAccessibleName(tr("Audit"));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->verticalHeader()->setDefaultSectionSize(29);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* column = makeLayout<QVBoxLayout>(this, 16, 8);
    column->addWidget(m_table);
    column->addWidget(wrappingLabel(
        tr("Over the whole library, with 95% Wilson intervals; a benchmark counts as met or not only when the whole "
           "interval says so. The clinician is judged on high-confidence calls, and the model on votes that are not "
           "uncertain. Serrated lesions count as premalignant. PIVI's benchmark for discarding, agreement on "
           "surveillance intervals, is not computed."),
        "quiet"));
}

void AuditView::showPolyps(std::span<const LibraryPolyp> polyps) {
    m_table->setRowCount(0);
    addPopulation(polyps, Population::LeaveInPlace);
    addPopulation(polyps, Population::ResectAndDiscard);
}

void AuditView::addPopulation(std::span<const LibraryPolyp> polyps, Population population) {
    const bool leaving = population == Population::LeaveInPlace;
    const AuditResult clinician = audit(polyps, Caller::Clinician, population);
    const AuditResult model = audit(polyps, Caller::Model, population);
    const QString title = leaving ? tr("Leave in place: rectosigmoid polyps of at most 5 mm (%1)")
                                  : tr("Resect and discard: all polyps of at most 5 mm (%1)");
    appendRow(*m_table, {title.arg(clinician.polyps)});
    const int titleRow = m_table->rowCount() - 1;
    m_table->setSpan(titleRow, 0, 1, m_table->columnCount());
    m_table->setRowHeight(titleRow, 42);
    m_table->item(titleRow, 0)->setForeground(palette().accent());

    for (const Benchmark& row :
         {Benchmark{tr("Sensitivity"), &AuditResult::sensitivity, "ESGE SODA", leaving ? 90 : 80},
          Benchmark{tr("Specificity"), &AuditResult::specificity, "ESGE SODA", 80},
          Benchmark{tr("Negative predictive value"), &AuditResult::negativePredictiveValue, "ASGE PIVI",
                    leaving ? 90 : 0}}) {
        appendRow(*m_table,
                  {row.measure, row.percent > 0 ? QString("%1 ≥ %2%").arg(row.society).arg(row.percent) : QString(),
                   figureOf(clinician.*row.proportion, row.percent), figureOf(model.*row.proportion, row.percent)});
    }
    appendRow(*m_table,
              {tr("Uncertain or not called"), QString(), countText(clinician.uncertain), countText(model.uncertain)});
    appendRow(*m_table, {tr("Not verified by histology"), QString(), countText(clinician.unverified),
                         countText(model.unverified)});
    appendRow(*m_table, {tr("Left out: the model trained on them"), QString(), QString(), countText(model.trainedOn)});
}

} // namespace enteron
