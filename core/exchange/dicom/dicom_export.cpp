#include "exchange/dicom/dicom_export.h"

#include "exchange/finding_media.h"
#include "media/dicom/toolkit.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmdata/dcuid.h>

namespace enteron {
namespace {

struct DicomExport {
    Q_DECLARE_TR_FUNCTIONS(DicomExport)
};

using Attributes = std::vector<std::pair<DcmTagKey, QString>>;

/// Far past those of the recording's own series.
constexpr int firstSeriesNumber = 900;

/// One value each: a backslash would begin another.
void put(DcmItem& item, const Attributes& attributes) {
    for (const auto& [tag, text] : attributes) {
        const DcmVR kind = DcmTag(tag).getVR();
        QString value = text.simplified().replace(u'\\', u'/');
        while (kind.getEVR() != EVR_PN && value.toUtf8().size() > static_cast<qsizetype>(kind.getMaxValueLength())) {
            value.chop(1);
        }
        item.putAndInsertString(tag, value.toUtf8().constData());
    }
}

void putCode(DcmItem& item, const DcmTagKey& sequence, const QString& scheme, const QString& code,
             const QString& meaning) {
    DcmItem* entry = nullptr;
    item.findOrCreateSequenceItem(sequence, entry);
    put(*entry, {{DCM_CodeValue, code}, {DCM_CodingSchemeDesignator, scheme}, {DCM_CodeMeaning, meaning}});
}

void writeObject(DcmFileFormat& object, QIODevice& out) {
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    DcmOutputBufferStream stream(buffer.data(), buffer.size());
    object.transferInit();
    OFCondition status = EC_StreamNotifyClient;
    while (status == EC_StreamNotifyClient) {
        status = object.write(stream, EXS_LittleEndianExplicit, EET_ExplicitLength, nullptr);
        void* bytes = nullptr;
        offile_off_t size = 0;
        stream.flushBuffer(bytes, size);
        out.write(static_cast<const char*>(bytes), size);
    }
    object.transferEnd();
    if (status.bad()) {
        throw Error(DicomExport::tr("The DICOM file cannot be made: %1.").arg(messageOf(status)));
    }
}

class Writer {
public:
    Writer(const ReportContent& content, ArchiveKeys keys, QByteArray seed, QString folder)
        : m_content(content), m_keys(std::move(keys)), m_seed(std::move(seed)), m_folder(std::move(folder)) {
        const QString& id = content.reading.details.patient.id;
        if (!m_keys.patientId.isEmpty() && m_keys.patientId != id.trimmed()) {
            m_keys = {.studyUid = dicomUid((m_keys.studyUid + id).toUtf8())};
        }
    }

    [[nodiscard]] QString writeReport(const QByteArray& pdf) const {
        DcmFileFormat object;
        DcmDataset& dataset = *object.getDataset();
        const QString title =
            m_content.signature ? m_content.title() : DicomExport::tr("DRAFT: %1").arg(m_content.title());
        put(dataset, {{DCM_SOPClassUID, UID_EncapsulatedPDFStorage},
                      {DCM_Modality, "DOC"},
                      {DCM_SeriesDescription, title},
                      {DCM_ConversionType, "WSD"},
                      {DCM_AcquisitionDateTime, {}},
                      {DCM_DocumentTitle, title},
                      {DCM_VerificationFlag, m_content.signature ? "VERIFIED" : "UNVERIFIED"},
                      {DCM_MIMETypeOfEncapsulatedDocument, "application/pdf"}});
        putCode(dataset, DCM_ConceptNameCodeSequence, "LN", m_content.loincCode(), m_content.title());
        dataset.putAndInsertUint8Array(DCM_EncapsulatedDocument, reinterpret_cast<const Uint8*>(pdf.constData()),
                                       pdf.size());
        dataset.putAndInsertUint32(DCM_EncapsulatedDocumentLength, pdf.size());
        return finish(object, 0, 1, "report");
    }

    [[nodiscard]] QString writeImage(const QImage& picture, const QString& comment, int number) const {
        DcmFileFormat object;
        DcmDataset& dataset = *object.getDataset();
        put(dataset, {{DCM_SOPClassUID, UID_VLEndoscopicImageStorage},
                      {DCM_Modality, "ES"},
                      {DCM_SeriesDescription,
                       m_content.signature ? DicomExport::tr("Key images") : DicomExport::tr("DRAFT: Key images")},
                      {DCM_PatientOrientation, {}},
                      {DCM_ImageComments, comment},
                      {DCM_LossyImageCompression, {}},
                      {DCM_PhotometricInterpretation, "RGB"}});
        dataset.putAndInsertString(DCM_ImageType, "DERIVED\\SECONDARY");
        dataset.insertEmptyElement(DCM_AcquisitionContextSequence);
        const bool isCapsule = m_content.study.kind == StudyKind::Capsule;
        put(dataset, {{DCM_BodyPartExamined, isCapsule ? "ABDOMEN" : "COLON"}});
        putCode(dataset, DCM_AnatomicRegionSequence, "SCT", isCapsule ? "122865005" : "71854001",
                isCapsule ? "Gastrointestinal tract" : "Colon");
        const std::vector<std::pair<DcmTagKey, int>> layout{{DCM_Rows, picture.height()},
                                                            {DCM_Columns, picture.width()},
                                                            {DCM_SamplesPerPixel, 3},
                                                            {DCM_PlanarConfiguration, 0},
                                                            {DCM_BitsAllocated, 8},
                                                            {DCM_BitsStored, 8},
                                                            {DCM_HighBit, 7},
                                                            {DCM_PixelRepresentation, 0}};
        for (const auto& [tag, value] : layout) {
            dataset.putAndInsertUint16(tag, value);
        }
        std::vector<Uint8> pixels;
        for (int row = 0; row < picture.height(); ++row) {
            std::copy_n(picture.constScanLine(row), 3 * picture.width(), std::back_inserter(pixels));
        }
        dataset.putAndInsertUint8Array(DCM_PixelData, pixels.data(), pixels.size());
        return finish(object, 1, number, QString("image-%1").arg(number));
    }

private:
    [[nodiscard]] QString finish(DcmFileFormat& object, int series, int instance, const QString& name) const {
        const StudyDetails& details = m_content.reading.details;
        const Patient& patient = details.patient;
        const QByteArray seed = m_seed + m_keys.studyUid.toUtf8() + QByteArray::number(series);
        const QString uid = dicomUid(seed + '.' + QByteArray::number(instance));
        put(*object.getDataset(),
            {{DCM_SpecificCharacterSet, "ISO_IR 192"},
             {DCM_PatientName,
              displayedName(m_keys.patientName) == patient.name ? m_keys.patientName : dicomName(patient.name)},
             {DCM_PatientID, patient.id},
             {DCM_IssuerOfPatientID, m_keys.issuerOfPatientId},
             {DCM_PatientBirthDate, patient.birthDate.toString("yyyyMMdd")},
             {DCM_PatientSex, m_keys.patientSex},
             {DCM_StudyInstanceUID, m_keys.studyUid},
             {DCM_StudyID, m_keys.studyId},
             {DCM_StudyDate, details.date.toString("yyyyMMdd")},
             {DCM_StudyTime, QString(m_keys.studyTime).remove(u':')},
             {DCM_AccessionNumber, details.accession},
             {DCM_ReferringPhysicianName, m_keys.referringPhysician},
             {DCM_SeriesInstanceUID, dicomUid(seed)},
             {DCM_SeriesNumber, QString::number(firstSeriesNumber + series)},
             {DCM_SOPInstanceUID, uid},
             {DCM_InstanceNumber, QString::number(instance)},
             {DCM_ContentDate, m_content.createdAt.toString("yyyyMMdd")},
             {DCM_ContentTime, m_content.createdAt.toString("HHmmss")},
             {DCM_Manufacturer, "Enteron"},
             {DCM_BurnedInAnnotation, "YES"}});
        QString path = QDir(m_folder).filePath(name + u'-' + uid.right(8) + ".dcm");
        writeFile(path, [&](QIODevice& out) { writeObject(object, out); });
        return path;
    }

    const ReportContent& m_content;
    ArchiveKeys m_keys;
    QByteArray m_seed;
    QString m_folder;
};

} // namespace

QStringList writeDicom(const ReportContent& content, const ArchiveKeys& keys, const QByteArray& pdf,
                       const QString& folder) {
    startDicomToolkit();
    makeFolder(folder);
    const Writer writer(content, keys, pdf, folder);
    QStringList files{writer.writeReport(pdf)};
    const auto add = [&](const QImage& picture, const QString& comment) {
        files << writer.writeImage(picture, comment, static_cast<int>(files.size()));
    };
    for (const Finding& finding : content.findings) {
        add(markedKeyImage(finding, content.keyImages.at(finding.keyFrame)),
            finding.title() + " · " + content.reading.details.clock.position(finding.keyFrame));
    }
    for (const Polyp& polyp : content.reading.polyps) {
        if (const std::optional<PolypImage> image = keyImageOf(content.reading, polyp)) {
            add(markedPicture(content.keyImages.at(image->still),
                              image->box ? std::vector{Mark{.box = *image->box}} : std::vector<Mark>()),
                polyp.title() + " · " + polyp.description());
        }
    }
    return files;
}

} // namespace enteron
