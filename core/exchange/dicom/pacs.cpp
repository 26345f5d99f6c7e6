#include "exchange/dicom/pacs.h"

#include "exchange/dicom/association.h"
#include "exchange/study_export.h"
#include "media/fingerprint.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QTemporaryDir>

namespace enteron {
namespace {

template <typename Settings, typename Visit>
void forEachSetting(Settings& settings, Visit visit) {
    visit("pacs_host", settings.host);
    visit("pacs_port", settings.port);
    visit("pacs_title", settings.archiveTitle);
    visit("pacs_own_title", settings.ownTitle);
    visit("pacs_tls", settings.tls);
    visit("pacs_trusted", settings.trustedCertificates);
    visit("pacs_certificate", settings.ownCertificate);
    visit("pacs_key", settings.ownKey);
    visit("pacs_timeout", settings.timeoutSeconds);
}

DcmDataset keysAt(const char* level, const std::vector<std::pair<DcmTagKey, QString>>& keys) {
    DcmDataset dataset;
    dataset.putAndInsertString(DCM_QueryRetrieveLevel, level);
    for (const auto& [tag, value] : keys) {
        dataset.putAndInsertString(tag, value.toUtf8().constData());
    }
    return dataset;
}

} // namespace

PacsSettings PacsSettings::load(Library& library) {
    PacsSettings settings;
    forEachSetting(settings, [&]<typename Value>(const char* name, Value& value) {
        value = optionalOf<Value>(library.setting(name)).value_or(value);
    });
    return settings;
}

void PacsSettings::store(Library& library) const {
    library.database().write(
        [&] { forEachSetting(*this, [&](const char* name, const auto& value) { library.setSetting(name, value); }); });
}

Pacs::Pacs(PacsSettings settings, std::stop_token stop) : m_settings(std::move(settings)), m_stop(std::move(stop)) {
    if (m_settings.host.isEmpty() || m_settings.archiveTitle.isEmpty()) {
        throw Error(tr("No PACS has been set up: give its host and AE title first."));
    }
    startDicomToolkit();
}

void Pacs::echo() const {
    Association(m_settings, Association::Service::Echo, m_stop).echo();
}

std::vector<PacsStudy> Pacs::find(const PacsQuery& query) const {
    QString name = dicomName(query.name);
    name.chop(name.endsWith(u'^') ? 1 : 0);
    std::vector<std::pair<DcmTagKey, QString>> keys{
        {DCM_SpecificCharacterSet, "ISO_IR 192"},
        {DCM_PatientName, name.isEmpty() ? name : name + u'*'},
        {DCM_PatientID, query.patientId.trimmed()},
        {DCM_AccessionNumber, query.accession.trimmed()},
        {DCM_StudyDate, query.since.isValid() ? query.since.toString("yyyyMMdd-") : QString()}};
    for (const DcmTagKey& wanted :
         {DCM_PatientBirthDate, DCM_StudyInstanceUID, DCM_StudyDescription, DCM_ModalitiesInStudy}) {
        keys.emplace_back(wanted, QString());
    }
    std::vector<PacsStudy> studies;
    Association(m_settings, Association::Service::Query, m_stop).find(keysAt("STUDY", keys), [&](DcmDataset& answer) {
        OFString modalities;
        answer.findAndGetOFStringArray(DCM_ModalitiesInStudy, modalities);
        studies.push_back({identityOf(answer), textOf(answer, DCM_StudyDescription),
                           QString(modalities.c_str()).replace(u'\\', u' ')});
        return studies.size() < mostAnswers;
    });
    std::ranges::stable_sort(studies, std::greater{},
                             [](const PacsStudy& study) { return study.identity.details.date; });
    return studies;
}

QString Pacs::retrieve(const QString& studyUid, const Library& library, const Progress& report) const {
    if (studyUid.isEmpty() || studyUid.contains(u'*')) {
        throw Error(tr("\"%1\" is no study's UID.").arg(studyUid));
    }
    Association association(m_settings, Association::Service::Retrieve, m_stop);
    QStringList series;
    association.find(keysAt("SERIES", {{DCM_StudyInstanceUID, studyUid},
                                       {DCM_SeriesInstanceUID, {}},
                                       {DCM_Modality, {}},
                                       {DCM_Manufacturer, {}}}),
                     [&](DcmDataset& answer) {
                         const QString modality = textOf(answer, DCM_Modality);
                         if (mayBeEndoscopy(modality) && textOf(answer, DCM_Manufacturer) != "Enteron" &&
                             !QStringList{"DOC", "SR", "KO", "PR", "ECG"}.contains(modality)) {
                             series << textOf(answer, DCM_SeriesInstanceUID);
                         }
                         return true;
                     });
    if (series.isEmpty()) {
        throw Error(tr("The PACS has no endoscopic pictures in that study."));
    }
    const QTemporaryDir arriving = library.scratchFolder();
    for (const QString& uid : series) {
        association.get(keysAt("SERIES", {{DCM_StudyInstanceUID, studyUid}, {DCM_SeriesInstanceUID, uid}}),
                        arriving.path(), report);
    }
    const QDir folder(library.retrievedFolder(studyUid));
    makeFolder(folder.path());
    for (const QFileInfo& file : QDir(arriving.path()).entryInfoList(QDir::Files)) {
        // One that is there already stays, as a study may be reading it.
        if (!folder.exists(file.fileName()) && !QFile::rename(file.filePath(), folder.filePath(file.fileName()))) {
            throw Error(tr("%1 cannot be written.").arg(folder.path()));
        }
    }
    return folder.path();
}

int Pacs::send(Library& library, StudyId study) const {
    if (!library.readings().load(study).details.patient.isIdentified()) {
        throw Error(tr("Only an identified patient's study is sent. Enter name, patient ID and date of birth."));
    }
    const QTemporaryDir outgoing = library.scratchFolder();
    exportStudy(library, study, ExportFormat::Dicom, outgoing.path());
    Association association(m_settings, Association::Service::Store, m_stop);
    const QFileInfoList files = QDir(outgoing.path()).entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo& file : files) {
        association.store(file.filePath());
    }
    return static_cast<int>(files.size());
}

} // namespace enteron
