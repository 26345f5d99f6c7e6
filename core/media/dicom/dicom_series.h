#pragma once

#include "media/dicom/dicom_file.h"

namespace enteron {

/// One recording: a video, a multi-frame file, or the single pictures of one series in their order.
struct DicomSeries {
    QStringList files;
    bool isStills = false;
    /// Its clock holds the acquisition timing, if there is any.
    DicomIdentity identity;
};

struct DicomListing {
    std::vector<DicomSeries> series;
    int passedOver = 0;
    /// Why the first DICOM file among those was.
    QString firstRefusal;
};

DicomSeries seriesOf(const QString& path, const DicomFile::Header& header);

/// Everything in and below a folder. No series holds files of two patients or of two studies.
DicomListing listDicom(const QString& folder);

} // namespace enteron
