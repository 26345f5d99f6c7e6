#pragma once

#include "store/library.h"

#include <stop_token>

namespace enteron {

/// Where a library's archive is. No connection is made until it has a host.
struct PacsSettings {
    QString host;
    int port = 104;
    QString archiveTitle;
    QString ownTitle = "ENTERON";
    bool tls = false;
    /// PEM files. Without trusted certificates the system's are used.
    QString trustedCertificates;
    QString ownCertificate;
    QString ownKey;
    int timeoutSeconds = 30;

    static PacsSettings load(Library& library);
    void store(Library& library) const;
};

/// A field that is empty matches all.
struct PacsQuery {
    /// Its beginning.
    QString name;
    QString patientId;
    QString accession;
    QDate since;
};

struct PacsStudy {
    DicomIdentity identity;
    QString description;
    QString modalities;
};

/// Each call is an association of its own. It blocks until it ends, times out or is stopped, and throws the cause if it
/// fails.
class Pacs {
    Q_DECLARE_TR_FUNCTIONS(Pacs)

public:
    /// Is given the number of objects so far.
    using Progress = std::function<void(int)>;

    static constexpr int mostAnswers = 500;

    /// Throws if it has not been set up.
    explicit Pacs(PacsSettings settings, std::stop_token stop = {});

    void echo() const;
    /// Newest first, and at most `mostAnswers`.
    [[nodiscard]] std::vector<PacsStudy> find(const PacsQuery& query) const;
    /// The study's endoscopic series, by C-GET, into a folder that is returned. Only if all arrive is any kept.
    [[nodiscard]] QString retrieve(const QString& studyUid, const Library& library, const Progress& report) const;
    /// The report and its key images, of an identified patient only. Returns the number of objects.
    int send(Library& library, StudyId study) const;

private:
    PacsSettings m_settings;
    std::stop_token m_stop;
};

} // namespace enteron
