#pragma once

#include "study/dicom_identity.h"

#include <QDateTime>

#include <vector>

namespace enteron {

/// A still on its way into the library.
struct IncomingStill {
    QString name;
    /// The folder or the video that it came from.
    QString origin;
    QDateTime takenAt;
    /// Read when it is imported. Empty for a frame captured from a video, which brings its bytes.
    QString path;
    QByteArray encoded;
    std::optional<DicomIdentity> dicom;
};

using ProposedExamination = std::vector<IncomingStill>;

/// Splitting one patient's stills is the safer mistake, so the gap is short.
constexpr std::chrono::minutes examinationGap{10};

/// Stills of one origin that follow each other within the gap, in order of time, or those of one DICOM study. Only a
/// proposal: the user confirms.
std::vector<ProposedExamination> proposeExaminations(std::vector<IncomingStill> stills);

/// A date and time such as 20270104_093015 in a file's name, which unlike the file's own time survives copying.
QDateTime timeInName(const QString& fileName);

} // namespace enteron
