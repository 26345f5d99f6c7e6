#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// What was left undone or is missing: the signer sees it first, and it prints beside the conclusion.
QStringList limitsOf(const ReportContent& content);

/// Why the report cannot be signed; empty if it can.
QString obstacleToSigning(const ReportContent& content, bool readerIsNamed);

/// Freezes the report as its next version, under the name of the library's reader. Needs a QGuiApplication.
Signature signReport(Library& library, StudyId study);

/// "84%", rounded down so that only the whole is 100%; a number of frames if the whole is not known.
QString shareText(int frames, std::optional<int> frameCount);

} // namespace enteron
