#include "ui/report/report_commands.h"

#include "exchange/report_pages.h"
#include "exchange/signing.h"
#include "study/draft_summary.h"
#include "study/error.h"
#include "ui/common/widgets.h"
#include "ui/file_dialogs.h"
#include "ui/readers/comparison_dialog.h"
#include "ui/report/letterhead_dialog.h"

#include <QPrintDialog>
#include <QPrinter>

namespace enteron {
namespace {

QDialog* historyDialog(Workspace& workspace, const std::vector<Signature>& signatures,
                       const std::vector<LogEntry>& entries, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ReportCommands::tr("Versions and Edits"));
    dialog->resize(900, 600);
    auto* column = makeLayout<QVBoxLayout>(dialog, 16, 8);
    column->addWidget(plainLabel(workspace.study()->reading().details.patient.caption(), "heading"));
    for (const Signature& signature : signatures) {
        auto* row = new QHBoxLayout;
        row->addWidget(
            plainLabel(ReportCommands::tr("Version %1, signed by %2, %3")
                           .arg(QString::number(signature.version), signature.reader, displayTime(signature.time))),
            1);
        const StudyId id = workspace.study()->id();
        row->addWidget(dialogButton(
            ReportCommands::tr("Export PDF…"), dialog, [dialog, &workspace, id, version = signature.version] {
                askWhereToSave(*dialog, workspace, QString("study-%1-version-%2.pdf").arg(id).arg(version),
                               [id, version](Library& library, const QString& path) {
                                   exportStudy(library, id, ExportFormat::Pdf, path, version);
                               });
            }));
        column->addLayout(row);
    }
    QTableWidget* table =
        plainTable({ReportCommands::tr("When"), ReportCommands::tr("Who"), ReportCommands::tr("What")});
    table->setObjectName("historyTable");
    table->setAccessibleName(dialog->windowTitle());
    for (const LogEntry& entry : entries) {
        appendRow(*table, {displayTime(entry.time), entry.reader, entry.text});
    }
    column->addWidget(table);
    column->addWidget(dialogButton(ReportCommands::tr("Close"), dialog, &QDialog::reject), 0, Qt::AlignRight);
    QObject::connect(&workspace, &Workspace::studyClosing, dialog, &QDialog::reject);
    return dialog;
}

} // namespace

ReportCommands::ReportCommands(QWidget& window, Workspace& workspace, const Actions& actions)
    : QObject(&window), m_window(window), m_workspace(workspace) {
    connect(actions.draftSummary, &QAction::triggered, this, &ReportCommands::draftSummary);
    connect(actions.sign, &QAction::triggered, this, [this] { withReport(&ReportCommands::askToSign); });
    connect(actions.print, &QAction::triggered, this, [this] { withReport(&ReportCommands::print); });
    connect(actions.compareReaders, &QAction::triggered, this, &ReportCommands::compareReaders);
    connect(actions.showHistory, &QAction::triggered, this, &ReportCommands::showHistory);
    connect(actions.editLetterhead, &QAction::triggered, this, &ReportCommands::editLetterhead);
}

void ReportCommands::withReport(void (ReportCommands::*work)(const ReportContent&)) {
    OpenStudy* study = m_workspace.study();
    Q_EMIT study->flushRequested();
    m_workspace.store().ask(
        study, [id = study->id()](Library& library) { return loadReportContent(library, id); },
        [this, work](const ReportContent& content) { (this->*work)(content); });
}

void ReportCommands::draftSummary() {
    OpenStudy& study = *m_workspace.study();
    Q_EMIT study.flushRequested();
    study.edit([kind = study.study().kind, frames = study.study().recording.frameCount](Reading& reading) {
        const QString draft =
            kind == StudyKind::Capsule ? enteron::draftSummary(reading, frames) : draftPolypSummary(reading);
        QString& conclusion = reading.details.conclusion;
        // What the reader has written is never replaced.
        if (!conclusion.contains(draft)) {
            conclusion = (conclusion.trimmed() + "\n\n" + draft).trimmed();
        }
    });
}

void ReportCommands::askToSign(const ReportContent& content) {
    if (const QString obstacle = obstacleToSigning(content, m_workspace.readerIsNamed()); !obstacle.isEmpty()) {
        Q_EMIT m_workspace.problem(obstacle);
        return;
    }
    const QStringList limits = limitsOf(content);
    QString detail = tr("Signing is final. A later change becomes an amendment, and this version is kept.");
    if (!limits.isEmpty()) {
        detail.prepend(tr("These limits will print beside the conclusion:") + "\n• " + limits.join("\n• ") + "\n\n");
    }
    if (content.reading.details.conclusion.trimmed().isEmpty()) {
        detail.prepend(tr("The conclusion is empty.") + "\n\n");
    }
    askFirst(
        &m_window, *m_workspace.study(),
        tr("Sign the report on %1 as %2?").arg(content.reading.details.patient.caption(), m_workspace.reader().name),
        detail, tr("&Sign"), [this] { m_workspace.signOpenStudy(); });
}

void ReportCommands::print(const ReportContent& content) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(content.letterhead.pageSize());
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer, content] {
        m_workspace.errands().post([printer, content](Library&) {
            if (!ReportPages(content).printOn(*printer)) {
                throw Error(tr("The report could not be printed."));
            }
        });
    });
    dialog->open();
}

void ReportCommands::compareReaders() {
    OpenStudy* study = m_workspace.study();
    Q_EMIT study->flushRequested();
    m_workspace.store().ask(
        study, [id = study->id()](Library& library) { return library.readers().coverage(id); },
        [this, study](const Coverage& coverage) {
            const QStringList readers = ReportContent{.reading = study->reading(), .coverage = coverage}.readers();
            if (readers.size() < 2) {
                Q_EMIT m_workspace.problem(
                    tr("A comparison needs two readers of this study. Change the reader at the top of the window."));
                return;
            }
            auto* dialog = new ComparisonDialog(m_workspace, readers, &m_window);
            connect(dialog, &ComparisonDialog::frameChosen, this, &ReportCommands::frameChosen);
            dialog->open();
        });
}

void ReportCommands::showHistory() {
    m_workspace.store().ask(
        m_workspace.study(),
        [id = m_workspace.study()->id()](Library& library) {
            return std::pair(library.signedReports().signatures(id), library.edits().history(id));
        },
        [this](const auto& history) { historyDialog(m_workspace, history.first, history.second, &m_window)->open(); });
}

void ReportCommands::editLetterhead() {
    m_workspace.store().ask(this, Letterhead::load, [this](Letterhead letterhead) {
        (new LetterheadDialog(m_workspace, std::move(letterhead), &m_window))->open();
    });
}

} // namespace enteron
