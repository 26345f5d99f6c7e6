#include "exchange/polyp_list.h"

#include "exchange/label_list.h"
#include "study/error.h"

#include <QDir>

namespace enteron {
namespace {

struct PolypList {
    Q_DECLARE_TR_FUNCTIONS(PolypList)
};

std::vector<ListedPolypImage> fromTable(const QString& path, const QStringList& columns) {
    const CsvTable table(path, columns);
    std::vector<ListedPolypImage> images;
    for (const CsvTable::Row& row : table.rows()) {
        for (const QString& column : columns) {
            if (table.cell(row, column).isEmpty()) {
                table.reject(row, PolypList::tr("the column %1 is empty").arg(column));
            }
        }
        ListedPolypImage image{.path = table.path(row, "path"),
                               .patient = table.cell(row, "patient"),
                               .polyp = table.cell(row, "polyp"),
                               .mode = table.cell(row, "mode").toLower(),
                               .focus = table.cell(row, "focus").toLower(),
                               .box = boxOf(table, row),
                               .label = className(table.cell(row, "label")),
                               .group = table.cell(row, "group"),
                               .source = table.cell(row, "source")};
        if (image.group.isEmpty()) {
            image.group = image.patient.isEmpty() ? image.polyp : image.patient;
        }
        image.split = table.hasColumn("split") ? table.cell(row, "split").toLower() : splitFor(image.group);
        images.push_back(std::move(image));
    }
    return images;
}

} // namespace

std::vector<ListedPolypImage> readPolypList(const QString& path) {
    return fromTable(path, {"path", "polyp"});
}

std::vector<ListedPolypImage> readLabelledPolyps(const QString& path) {
    if (!QFileInfo(path).isDir() || QFile::exists(labelListIn(path))) {
        return fromTable(labelListIn(path), {"path", "polyp", "label"});
    }
    std::vector<ListedPolypImage> images;
    for (const LabelledFrame& frame : readLabelledImages(path)) {
        const QString& label = frame.labels.front();
        images.push_back({.path = frame.path,
                          .patient = label,
                          .polyp = frame.group,
                          .label = label,
                          .group = frame.group,
                          .split = frame.split});
    }
    return images;
}

bool isPolypList(const QString& path) {
    return QFileInfo(labelListIn(path)).isFile() && labelTable(labelListIn(path), {"label"}).hasColumn("polyp");
}

} // namespace enteron
