#pragma once

#include "study/dicom_identity.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>

namespace enteron {

/// Call before any other use of DCMTK. It silences its log, which would name patients. Throws without its dictionary.
void startDicomToolkit();

inline QString messageOf(const OFCondition& condition) {
    return QString::fromUtf8(condition.text()).simplified();
}

/// An attribute's first value, from the data set's character set; empty if it is missing or cannot be converted.
QString textOf(DcmItem& dataset, const DcmTagKey& tag);

DicomIdentity identityOf(DcmItem& dataset);

/// False for modalities such as CT, which never show the gut from within.
bool mayBeEndoscopy(const QString& modality);

} // namespace enteron
