#pragma once

#include "analysis/tuning/fine_tuning.h"
#include "ui/workspace/workspace.h"

namespace enteron {

/// Runs one fine-tuning at a time in the background, at the priority of an analysis. Destroying it stops the job, which
/// the same request resumes.
class Tuner : public QObject {
    Q_OBJECT

public:
    struct Request {
        ModelKind kind = ModelKind::Capsule;
        /// A labelled folder; empty for the library's own findings or histology.
        QString folder;
        int passes = 0;
    };

    explicit Tuner(Workspace& workspace);
    ~Tuner() override { m_stop.request_stop(); }

    [[nodiscard]] bool isRunning() const { return m_running; }
    void start(const Request& request);
    void cancel() { m_stop.request_stop(); }

Q_SIGNALS:
    void progressed(const TuningProgress& progress);
    /// Without a result if it was cancelled.
    void ended(const std::optional<TuningResult>& result);
    void failed(const QString& message);

private:
    std::optional<TuningResult> run(Library& library, const Request& request, TuningRequest job);

    Workspace& m_workspace;
    bool m_running = false;
    std::stop_source m_stop;
    LibraryThread m_thread;
};

} // namespace enteron
