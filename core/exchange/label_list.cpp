#include "exchange/label_list.h"

#include "media/still_image.h"
#include "study/error.h"

#include <QCryptographicHash>
#include <QDir>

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

std::vector<LabelledFrame> fromTable(const QString& path) {
    const CsvTable table(path, {"path", "label"});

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
        const QDir folder(root.filePath(label));
        for (const QString& name : listImages(folder.path()).images) {
            frames.push_back(
                {.path = folder.filePath(name), .labels = {className(label)}, .group = groupFromName(name)});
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
    const QString name = text.simplified().toLower().replace(u' ', u'_');
    return name == "angiectasia" ? "angioectasia" : name;
}

std::vector<LabelledFrame> readLabelledImages(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    const QString list = isFolder ? QDir(path).filePath("labels.csv") : path;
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
