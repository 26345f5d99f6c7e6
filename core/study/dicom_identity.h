#pragma once

#include "study/reading.h"

namespace enteron {

/// What an archive knows a study by, kept as it came so that results go back into that study.
struct ArchiveKeys {
    QString studyUid;
    QString studyId;
    QString studyTime;
    /// In DICOM's form: Family^Given.
    QString patientName;
    QString patientId;
    QString issuerOfPatientId;
    QString patientSex;
    QString referringPhysician;

    [[nodiscard]] QString toText() const;
    static ArchiveKeys fromText(const QString& text);

    bool operator==(const ArchiveKeys&) const = default;
};

/// Whose a DICOM file is, and from which examination.
struct DicomIdentity {
    ArchiveKeys keys;
    /// The patient, date, accession number and device.
    StudyDetails details;

    /// Alike for the files of one patient's one study, and for no others.
    [[nodiscard]] QString examination() const;
};

/// "Test^Jürgen" as "Test, Jürgen". The same name in other scripts follows after " = ".
QString displayedName(const QString& dicomName);
/// The reverse. A name without a comma is not split, as its order is unknown.
QString dicomName(const QString& displayedName);

/// A UID from a UUID: random, or always the same for one `seed`.
QString dicomUid(const QByteArray& seed = {});

} // namespace enteron
