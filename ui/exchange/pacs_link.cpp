#include "ui/exchange/pacs_link.h"

namespace enteron {

PacsLink::PacsLink(Workspace& workspace) : m_workspace(workspace), m_thread(workspace.store().folder()) {}

PacsLink::~PacsLink() {
    m_stop.request_stop();
}

template <typename Work, typename Done>
void PacsLink::start(const QString& news, const Work& work, const Done& done) {
    const auto count = [this](int change) {
        m_jobs += change;
        Q_EMIT busyChanged();
    };
    count(1);
    Q_EMIT said(news);
    m_thread.ask(
        this,
        [work, stop = m_stop.get_token()](Library& library) {
            return work(Pacs(PacsSettings::load(library), stop), library);
        },
        [count, done](const auto& result) {
            count(-1);
            done(result);
        },
        [this, count](const QString& message) {
            count(-1);
            Q_EMIT failed(message);
        });
}

void PacsLink::setUp(const PacsSettings& settings) {
    m_thread.post([settings](Library& library) { settings.store(library); },
                  [this](const QString& message) { Q_EMIT failed(message); });
    if (!settings.host.isEmpty()) {
        start(
            tr("Calling the PACS…"),
            [](const Pacs& pacs, Library&) {
                pacs.echo();
                return tr("The PACS answers.");
            },
            [this](const QString& news) { Q_EMIT said(news); });
    }
}

void PacsLink::find(const PacsQuery& query) {
    start(
        tr("Searching the PACS…"), [query](const Pacs& pacs, Library&) { return pacs.find(query); },
        [this](const std::vector<PacsStudy>& studies) {
            const QString form = studies.size() < Pacs::mostAnswers
                                     ? tr("Studies found: %1.")
                                     : tr("Only the first %1 studies are listed. Narrow the search.");
            Q_EMIT said(form.arg(studies.size()));
            Q_EMIT found(studies);
        });
}

void PacsLink::retrieve(const QString& studyUid) {
    const auto report = [this](int count) {
        Q_EMIT said(tr("Retrieving from the PACS: object %1").arg(countText(count)));
    };
    start(
        tr("Retrieving from the PACS…"),
        [studyUid, report](const Pacs& pacs, Library& library) { return pacs.retrieve(studyUid, library, report); },
        [this](const QString& folder) {
            Q_EMIT said(tr("Retrieved."));
            m_workspace.importFiles({folder}, ShortSeries::AreStills);
        });
}

void PacsLink::send(StudyId study) {
    // By way of the store's thread, so that it follows the edits.
    m_workspace.store().ask(
        this, [study](Library&) { return study; },
        [this](StudyId id) {
            start(
                tr("Sending to the PACS…"), [id](const Pacs& pacs, Library& library) { return pacs.send(library, id); },
                [this](int objects) {
                    Q_EMIT said(tr("Sent to the PACS: the report, and key images: %1.").arg(objects - 1));
                });
        });
}

void PacsLink::cancel() {
    std::exchange(m_stop, {}).request_stop();
}

} // namespace enteron
