#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// A FHIR R4 bundle: the Patient, a DiagnosticReport that presents this PDF, and an Observation for each finding,
/// transit time or polyp.
QByteArray fhirBundle(const ReportContent& content, const QByteArray& pdf);

} // namespace enteron
