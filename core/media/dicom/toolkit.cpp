#include "media/dicom/toolkit.h"

#include "study/error.h"

#include <dcmtk/dcmdata/dcdict.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmdata/dcspchrs.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>

namespace enteron {
namespace {

QDate dateOf(DcmItem& dataset, const DcmTagKey& tag) {
    return QDate::fromString(textOf(dataset, tag).remove(u'.'), "yyyyMMdd");
}

} // namespace

void startDicomToolkit() {
    static const bool hasDictionary = [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL);
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_never);
        DJLSDecoderRegistration::registerCodecs();
        return dcmDataDict.isDictionaryLoaded();
    }();
    if (!hasDictionary) {
        throw Error(QCoreApplication::translate("Dicom", "The DICOM dictionary is missing from this installation."));
    }
}

QString textOf(DcmItem& dataset, const DcmTagKey& tag) {
    OFString bytes;
    dataset.findAndGetOFStringArray(tag, bytes);
    if (std::ranges::any_of(bytes, [](uchar byte) { return byte > 0x7f || byte == 0x1b; })) {
        OFString characterSet;
        dataset.findAndGetOFStringArray(DCM_SpecificCharacterSet, characterSet);
        DcmSpecificCharacterSet converter;
        OFString converted;
        if (converter.selectCharacterSet(characterSet.empty() ? "ISO_IR 100" : characterSet).bad() ||
            converter.convertString(bytes, converted, DcmTag(tag).getVR().getDelimiterChars()).bad()) {
            return {};
        }
        bytes = converted;
    }
    return QString::fromUtf8(bytes.c_str()).section(u'\\', 0, 0).trimmed();
}

DicomIdentity identityOf(DcmItem& dataset) {
    const auto text = [&dataset](const DcmTagKey& tag) { return textOf(dataset, tag); };
    const ArchiveKeys keys{.studyUid = text(DCM_StudyInstanceUID),
                           .studyId = text(DCM_StudyID),
                           .studyTime = text(DCM_StudyTime),
                           .patientName = text(DCM_PatientName),
                           .patientId = text(DCM_PatientID),
                           .issuerOfPatientId = text(DCM_IssuerOfPatientID),
                           .patientSex = text(DCM_PatientSex),
                           .referringPhysician = text(DCM_ReferringPhysicianName)};
    return {keys,
            {.patient = {.name = displayedName(keys.patientName),
                         .id = keys.patientId,
                         .birthDate = dateOf(dataset, DCM_PatientBirthDate)},
             .date = dateOf(dataset, DCM_StudyDate),
             .accession = text(DCM_AccessionNumber),
             .device = (text(DCM_Manufacturer) + u' ' + text(DCM_ManufacturerModelName)).trimmed()}};
}

bool mayBeEndoscopy(const QString& modality) {
    // Not a list of what is allowed: gateways label endoscopy OT, XC, SC or US, or not at all.
    static const QStringList others =
        QString("CT MR PT NM CR DX MG IO PX RG RF XA BMD OP OPT SM SEG RTIMAGE RTDOSE").split(u' ');
    return !others.contains(modality, Qt::CaseInsensitive);
}

} // namespace enteron
