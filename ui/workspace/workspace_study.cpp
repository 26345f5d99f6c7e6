#include "exchange/findings_import.h"
#include "exchange/signing.h"
#include "ui/workspace/workspace.h"

namespace enteron {

void Workspace::save(const QString& path, const std::function<void(Library&, const QString&)>& write) {
    if (m_study) {
        Q_EMIT m_study->flushRequested();
    }
    // On the store's thread, which keeps it behind the edits and gives it a moment if the window closes.
    m_store.ask(
        this,
        [path, write](Library& library) {
            throwIfInterrupted();
            requireSafeTarget(library, path);
            write(library, path);
            return path;
        },
        [this](const QString& written) { Q_EMIT notice(tr("Written: %1").arg(written)); });
}

void Workspace::signOpenStudy() {
    m_store.ask(
        this, [id = m_study->id()](Library& library) { return signReport(library, id).version; },
        [this](int version) { Q_EMIT notice(tr("Signed as version %1.").arg(version)); });
    m_study->reload();
}

void Workspace::deleteOpenStudy() {
    const StudyId id = m_study->id();
    closeStudy();
    m_analysis.drop(id);
    m_store.ask(
        this,
        [id](Library& library) {
            library.deleteStudy(id);
            return id;
        },
        [this](StudyId deleted) { nameBackupsHolding(deleted); });
    refreshWorklist();
}

void Workspace::relinkOpenStudy(const QString& path) {
    m_errands.ask(
        m_study.get(),
        [id = m_study->id(), path](Library& library) {
            relinkRecording(library, id, path);
            return id;
        },
        [this](StudyId id) {
            closeStudy();
            open(id, Purpose::Read);
            m_analysis.enqueue(id);
        });
}

void Workspace::importFindings(const QString& path) {
    Q_EMIT notice(tr("Importing…"));
    m_errands.ask(
        m_study.get(),
        [id = m_study->id(), path](Library& library) { return enteron::importFindings(library, id, path); },
        [this](const MergeOutcome& imported) {
            m_study->refresh();
            m_study->reload();
            Q_EMIT notice(imported.text());
        });
}

} // namespace enteron
