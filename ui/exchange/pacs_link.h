#pragma once

#include "exchange/dicom/pacs.h"
#include "ui/workspace/workspace.h"

namespace enteron {

/// Talks to the PACS on a thread of its own, so that a transfer goes on while the reader reads.
class PacsLink : public QObject {
    Q_OBJECT

public:
    explicit PacsLink(Workspace& workspace);
    ~PacsLink() override;
    Q_DISABLE_COPY_MOVE(PacsLink)

    /// Stores them, and checks that the PACS answers.
    void setUp(const PacsSettings& settings);
    void find(const PacsQuery& query);
    /// And imports it.
    void retrieve(const QString& studyUid);
    void send(StudyId study);
    /// All that is under way or waiting.
    void cancel();

    [[nodiscard]] bool isBusy() const { return m_jobs > 0; }

Q_SIGNALS:
    void found(const std::vector<PacsStudy>& studies);
    void said(const QString& news);
    void failed(const QString& message);
    void busyChanged();

private:
    template <typename Work, typename Done>
    void start(const QString& news, const Work& work, const Done& done);

    Workspace& m_workspace;
    std::stop_source m_stop;
    int m_jobs = 0;
    LibraryThread m_thread;
};

} // namespace enteron
