#include "exchange/label_list.h"

#include "media/still_image.h"
#include "study/error.h"
#include "study/terms.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPolygonF>

#include <map>

namespace enteron {
namespace {

struct LabelList {
    Q_DECLARE_TR_FUNCTIONS(LabelList)
};

QStringList labelsOf(const CsvTable& table, const CsvTable::Row& row) {
    QStringList labels;
    for (const QString& label : table.cell(row, "label").split(u'|')) {
        labels.append(className(label));
    }
    labels.removeDuplicates();
    if (labels.contains(QString())) {
        table.reject(row, LabelList::tr("a label is empty"));
    }
    return labels;
}

/// Frames are commonly named <video>_<number>, and neighbours within a video are near copies.
QString groupFromName(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    return name.left(name.lastIndexOf(u'_'));
}

/// Kvasir-Capsule's metadata.csv gives a box as its four corners.
std::optional<QRectF> boxOfCorners(const CsvTable& table, const CsvTable::Row& row) {
    QPolygonF corners;
    for (const QChar corner : QStringView(u"1234")) {
        if (!table.cell(row, u'x' + QString(corner)).isEmpty()) {
            corners << QPointF(table.number(row, u'x' + QString(corner)), table.number(row, u'y' + QString(corner)));
        }
    }
    return corners.boundingRect().isEmpty() ? std::nullopt : std::optional(corners.boundingRect());
}

/// It also names files without their class folders, and has a row for each of a frame's findings.
std::vector<LabelledFrame> fromKvasirTable(const CsvTable& table, const QString& folder) {
    QHash<QString, QString> paths;
    for (const QString& path : filesBelow(folder)) {
        paths[QFileInfo(path).fileName()] = path;
    }
    std::map<QString, LabelledFrame> byName;
    for (const CsvTable::Row& row : table.rows()) {
        const QString name = table.cell(row, "path");
        if (!paths.contains(name)) {
            table.reject(row, LabelList::tr("there is no file %1 in or below %2").arg(name, folder));
        }
        LabelledFrame& frame = byName[name];
        frame = {.path = paths[name],
                 .labels = frame.labels + labelsOf(table, row),
                 .group = table.cell(row, "video_id"),
                 .box = frame.box ? frame.box : boxOfCorners(table, row)};
    }
    std::vector<LabelledFrame> frames;
    for (auto& [name, frame] : byName) {
        frame.labels.removeDuplicates();
        if (frame.labels.size() > 1) {
            frame.labels.removeAll(normalTag);
        }
        frame.box = frame.labels.contains(normalTag) ? std::nullopt : frame.box;
        frames.push_back(frame);
    }
    return frames;
}

std::vector<LabelledFrame> fromTable(const QString& path) {
    const CsvTable table = labelTable(path, {"path", "label"});
    if (table.hasColumn("finding_category")) {
        return fromKvasirTable(table, QFileInfo(path).path());
    }
    std::vector<LabelledFrame> frames;
    std::map<QString, QString> splitOfGroup;
    for (const CsvTable::Row& row : table.rows()) {
        LabelledFrame frame{.path = table.path(row, "path"),
                            .labels = labelsOf(table, row),
                            .group = table.cell(row, "group"),
                            .split = table.cell(row, "split").toLower(),
                            .source = table.cell(row, "source"),
                            .box = boxOf(table, row)};
        if (!QFileInfo(frame.path).isFile()) {
            table.reject(row, LabelList::tr("there is no file %1").arg(frame.path));
        }
        if (table.hasColumn("split") && !QStringList{"train", "val", "test"}.contains(frame.split)) {
            table.reject(row, LabelList::tr("the split is \"%1\" and not train, val or test").arg(frame.split));
        }
        if (frame.group.isEmpty()) {
            frame.group = groupFromName(frame.path);
        } else if (splitOfGroup.try_emplace(frame.group, frame.split).first->second != frame.split) {
            table.reject(row, LabelList::tr("the group %1 is in two splits").arg(frame.group));
        }
        frames.push_back(std::move(frame));
    }
    return frames;
}

std::vector<LabelledFrame> fromClassFolders(const QDir& root) {
    std::vector<LabelledFrame> frames;
    for (const QString& label : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (QStringList{"train", "val", "test"}.contains(label)) {
            for (LabelledFrame& frame : fromClassFolders(root.filePath(label))) {
                frames.emplace_back(std::move(frame)).split = label;
            }
            continue;
        }
        for (const QString& path : filesBelow(root.filePath(label))) {
            if (isStill(path)) {
                frames.push_back({.path = path, .labels = {className(label)}, .group = groupFromName(path)});
            }
        }
    }
    return frames;
}

} // namespace

QString splitFor(const QString& group) {
    const QByteArray hash = QCryptographicHash::hash(group.toUtf8(), QCryptographicHash::Sha256);
    const uint tenth = hash.left(4).toHex().toUInt(nullptr, 16) % 10;
    if (tenth < 8) {
        return "train";
    }
    return tenth == 8 ? "val" : "test";
}

std::optional<QRectF> boxOf(const CsvTable& table, const CsvTable::Row& row) {
    const QStringList columns{"box_x", "box_y", "box_w", "box_h"};
    if (std::ranges::all_of(columns, [&](const QString& column) { return table.cell(row, column).isEmpty(); })) {
        return std::nullopt;
    }
    const QRectF box{table.number(row, "box_x"), table.number(row, "box_y"), table.number(row, "box_w"),
                     table.number(row, "box_h")};
    if (std::min(box.width(), box.height()) <= 1) {
        table.reject(row, LabelList::tr("a box is given in pixels, and must be more than one pixel wide and high"));
    }
    return box;
}

QString className(const QString& text) {
    // Kvasir-Capsule's names. Its landmarks and its poor views show no lesion.
    static const QHash<QString, QString> others{{"angiectasia", "angioectasia"},     {"blood_fresh", "bleeding"},
                                                {"blood_hematin", "bleeding"},       {"normal_clean_mucosa", normalTag},
                                                {"reduced_mucosal_view", normalTag}, {"pylorus", normalTag},
                                                {"ileocecal_valve", normalTag},      {"ampulla_of_vater", normalTag}};
    const QString name = QString(text).replace(u'-', u' ').simplified().toLower().replace(u' ', u'_');
    return others.value(name, name);
}

CsvTable labelTable(const QString& path, const QStringList& requiredColumns) {
    return {path, requiredColumns, {{"filename", "path"}, {"finding_class", "label"}}};
}

QString labelListIn(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return path;
    }
    const QDir folder(path);
    return folder.filePath(!folder.exists("labels.csv") && folder.exists("metadata.csv") ? "metadata.csv"
                                                                                         : "labels.csv");
}

std::vector<LabelledFrame> readLabelledImages(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    const QString list = labelListIn(path);
    std::vector<LabelledFrame> frames = isFolder && !QFile::exists(list) ? fromClassFolders(path) : fromTable(list);
    if (frames.empty()) {
        throw Error(LabelList::tr("%1 holds no labelled images.").arg(path));
    }
    for (LabelledFrame& frame : frames) {
        if (frame.split.isEmpty()) {
            frame.split = splitFor(frame.group);
        }
    }
    return frames;
}

std::vector<LabelledFrame> readLabelledFrames(const QString& path) {
    const CsvTable table(path, {"frame", "label"});
    std::vector<LabelledFrame> frames;
    for (const CsvTable::Row& row : table.rows()) {
        bool isNumber = false;
        const int frame = table.cell(row, "frame").toInt(&isNumber);
        if (!isNumber || frame < 0) {
            table.reject(row, LabelList::tr("\"%1\" is not a frame number").arg(table.cell(row, "frame")));
        }
        frames.push_back({.frame = frame, .labels = labelsOf(table, row)});
    }
    return frames;
}

} // namespace enteron
