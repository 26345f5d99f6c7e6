#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// Writes this PDF as an Encapsulated PDF, and the key images with their marks as VL Endoscopic Images, and returns
/// the files. They join the study that the source was from, unless the patient's id has been changed since. A signed
/// version gets the same UIDs each time, so that an archive holds it once.
QStringList writeDicom(const ReportContent& content, const ArchiveKeys& keys, const QByteArray& pdf,
                       const QString& folder);

} // namespace enteron
