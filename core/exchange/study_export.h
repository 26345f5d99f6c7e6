#pragma once

#include "exchange/report_content.h"

namespace enteron {

enum class ExportFormat : std::uint8_t { Pdf, Csv, Json, Coco, Dicom, Fhir, Bundle };

/// On the command line, in that order.
QStringList exportFormatNames();
/// "study-7.pdf". Without a suffix for COCO and DICOM, which fill a folder.
QString exportName(StudyId study, ExportFormat format);
bool fillsFolder(ExportFormat format);

/// Each file appears whole or not at all. A PDF needs a QGuiApplication. `version` is as for loadReportContent().
void exportStudy(Library& library, StudyId study, ExportFormat format, const QString& path,
                 std::optional<int> version = {});

/// Throws if writing to `path` would destroy the library or a recording in it.
void requireSafeTarget(Library& library, const QString& path);

} // namespace enteron
