#include "ui/polyps/histology_view.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QCollator>

namespace enteron {

HistologyView::HistologyView()
    : m_table(plainTable({tr("Jar"), tr("Patient"), tr("Examined"), tr("Polyp"), tr("Your call"), tr("Histology")})) {
    m_table->setObjectName("histologyTable");
    m_table->setAccessibleName(tr("Awaiting histology"));
    auto* column = makeLayout<QVBoxLayout>(this, 16, 8);
    column->addWidget(
        wrappingLabel(tr("Polyps that were sent and have no result yet, then those whose result differs from the call. "
                         "Double-click one to enter its histology, which freezes the call."),
                      "quiet"));
    column->addWidget(m_table);
    setFocusProxy(m_table);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        const LibraryPolyp entry = m_listed.at(index.row());
        Q_EMIT polypChosen(entry.study, entry.polyp.id);
    });
}

void HistologyView::showPolyps(std::vector<LibraryPolyp> polyps) {
    std::erase_if(polyps, [](const LibraryPolyp& entry) {
        return !entry.polyp.awaitsHistology() && !entry.polyp.histologyDisagrees();
    });
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::stable_sort(polyps, natural, [](const LibraryPolyp& entry) { return entry.polyp[PolypField::Jar]; });
    std::ranges::stable_sort(
        polyps, {}, [](const LibraryPolyp& entry) { return std::pair(!entry.polyp.awaitsHistology(), entry.study); });
    m_listed = std::move(polyps);
    m_table->setRowCount(0);
    for (const LibraryPolyp& entry : m_listed) {
        const Polyp& polyp = entry.polyp;
        const QString jar = polyp[PolypField::Jar].isEmpty() ? tr("Not stated") : polyp[PolypField::Jar];
        appendRow(*m_table,
                  {entry.sharesJar ? tr("%1 (shared)").arg(jar) : jar, entry.patient.caption(), displayDate(entry.date),
                   polyp.description().isEmpty() ? polyp.title() : polyp.title() + ": " + polyp.description(),
                   polyp.callText(),
                   polyp.awaitsHistology() ? tr("Awaited") : tr("%1: differs").arg(polyp.histologyText())});
        if (polyp.histologyDisagrees()) {
            m_table->item(m_table->rowCount() - 1, m_table->columnCount() - 1)->setForeground(warningColour());
        }
    }
    m_table->setCurrentCell(0, 0);
}

} // namespace enteron
