#pragma once

#include "exchange/report_content.h"
#include "media/frame_source.h"

#include <QJsonObject>

namespace enteron {

inline const QString cocoFileName = QStringLiteral("annotations.json");

/// Writes that JSON file, and beside it a folder `images` with each picture that has a mark or is a key image. Only
/// marks off the key images need the recording.
void writeCoco(Library& library, const ReportContent& content, const QString& path);

/// The annotations replace the marks of the findings that they name. Each of the others becomes a finding.
void takeMarksFromCoco(const QJsonObject& coco, const FrameSource& source, Reading& reading);

} // namespace enteron
