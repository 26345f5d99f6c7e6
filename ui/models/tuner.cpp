#include "ui/models/tuner.h"

#include "analysis/installed_models.h"
#include "analysis/tuning/library_data.h"
#include "exchange/label_list.h"
#include "exchange/polyp_list.h"
#include "media/thread_priority.h"

namespace enteron {

Tuner::Tuner(Workspace& workspace) : m_workspace(workspace), m_thread(workspace.store().folder()) {
    m_thread.postAside([] { lowerThreadPriority(Priority::Analysis); });
}

void Tuner::start(const Request& request) {
    m_running = true;
    m_stop = {};
    const QString name = (request.kind == ModelKind::Capsule ? tr("Capsule, tuned %1") : tr("Polyp, tuned %1"))
                             .arg(QDate::currentDate().toString(Qt::ISODate));
    const TuningRequest job{
        .name = name,
        .current = {request.kind == ModelKind::Capsule ? m_workspace.model().file : QString(),
                    m_workspace.model().device},
        .passes = request.passes,
        .report =
            [this](const TuningProgress& progress) { QMetaObject::invokeMethod(this, &Tuner::progressed, progress); },
        .stop = m_stop.get_token()};
    m_thread.ask(
        this, [this, request, job](Library& library) { return run(library, request, job); },
        [this](const std::optional<TuningResult>& result) {
            m_running = false;
            Q_EMIT ended(result);
        },
        [this](const QString& message) {
            m_running = false;
            Q_EMIT failed(message);
        });
}

std::optional<TuningResult> Tuner::run(Library& library, const Request& request, TuningRequest job) {
    job.current = InstalledModels(library).chosen(request.kind, job.current);
    job.workFolder = library.trainingFolder() + u'/' + codeOf(request.kind);
    if (request.kind == ModelKind::Polyp) {
        return fineTunePolypModel(
            request.folder.isEmpty() ? labelledPolypsOf(library) : readLabelledPolyps(request.folder), job);
    }
    if (!request.folder.isEmpty()) {
        return fineTuneCapsuleModel(readLabelledImages(request.folder), job);
    }
    QStringList problems;
    const std::vector<LabelledFrame> frames =
        labelledFramesOf(library, CapsuleModel({.device = DeviceChoice::Cpu}).identity.classes, problems, job.stop);
    for (const QString& problem : problems) {
        QMetaObject::invokeMethod(&m_workspace, &Workspace::problem, problem);
    }
    return job.stop.stop_requested() ? std::nullopt : fineTuneCapsuleModel(frames, job);
}

} // namespace enteron
