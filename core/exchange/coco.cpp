#include "exchange/coco.h"

#include "exchange/study_json.h"
#include "media/found_recordings.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/reading_json.h"
#include "study/terms.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTransform>

namespace enteron {
namespace {

struct Coco {
    Q_DECLARE_TR_FUNCTIONS(Coco)
};

constexpr QRectF wholePicture(0, 0, 1, 1);

QJsonArray bboxOf(const QRectF& fractions, QSizeF size) {
    const QRectF box = QTransform::fromScale(size.width(), size.height()).mapRect(fractions.normalized());
    QJsonArray bbox;
    for (const qreal value : {box.x(), box.y(), box.width(), box.height()}) {
        bbox.append(std::round(value * 100) / 100);
    }
    return bbox;
}

struct Annotation {
    QString term;
    QRectF box;
    QJsonObject extras;
};

/// By frame, or by still.
std::map<qint64, std::vector<Annotation>> annotationsOf(const ReportContent& content) {
    std::map<qint64, std::vector<Annotation>> all;
    for (const Finding& finding : content.findings) {
        for (int place = 0; const Mark& mark : finding.marks) {
            all[mark.frame].push_back(
                {finding.term, mark.box, {{"finding", finding.id}, {"mark", toJson(mark)}, {"place", place++}}});
        }
        if (finding.marks.empty()) {
            // Or a detector would learn that the picture shows nothing.
            all[finding.keyFrame].push_back(
                {finding.term, wholePicture, {{"finding", finding.id}, {"whole_picture", true}}});
        }
    }
    for (const PolypImage& image : content.reading.images) {
        if (const Polyp* polyp = content.reading.polyp(image.polypId)) {
            all[image.still].push_back(
                {"polyp", image.box.value_or(wholePicture), {{"polyp", polyp->number}, {"whole_picture", !image.box}}});
        }
    }
    return all;
}

int frameOf(const QJsonValue& image, const QHash<QString, int>& frameNames) {
    static const QRegularExpression lastNumber(R"((\d+)\D*$)");
    const QFileInfo file(image["file_name"].toString().replace(u'\\', u'/'));
    if (image["frame"].isDouble() || frameNames.contains(file.fileName())) {
        return image["frame"].toInt(frameNames.value(file.fileName(), -1));
    }
    // In a folder, the number in a name need not be the frame's.
    const QRegularExpressionMatch number = lastNumber.match(file.completeBaseName());
    if (!frameNames.isEmpty() || !number.hasMatch()) {
        throw Error(Coco::tr("there is no telling which frame the image \"%1\" is").arg(file.fileName()));
    }
    return number.captured(1).toInt();
}

Mark markOf(const QJsonValue& annotation, const QJsonValue& image, int frame) {
    const QSizeF size(image["width"].toDouble(), image["height"].toDouble());
    const QJsonValue bbox = annotation["bbox"];
    if (size.isEmpty() || bbox.toArray().size() != 4) {
        throw Error(Coco::tr("an annotation on frame %1 has no box, or its image no size").arg(frame));
    }
    Mark mark = marksFromJson({annotation["mark"]}).front();
    mark.frame = frame;
    if (bboxOf(mark.box, size) != bbox.toArray()) {
        const QRectF pixels(bbox[0].toDouble(), bbox[1].toDouble(), bbox[2].toDouble(), bbox[3].toDouble());
        mark.box = QTransform::fromScale(1 / size.width(), 1 / size.height()).mapRect(pixels) & wholePicture;
        mark.shape = mark.shape == MarkShape::Arrow ? MarkShape::Box : mark.shape;
    }
    return mark;
}

QHash<qint64, QJsonValue> byId(const QJsonValue& list) {
    QHash<qint64, QJsonValue> items;
    for (const QJsonValue item : list.toArray()) {
        items[item["id"].toInteger()] = item;
    }
    return items;
}

} // namespace

void writeCoco(Library& library, const ReportContent& content, const QString& path) {
    const bool isCapsule = content.study.kind == StudyKind::Capsule;
    std::shared_ptr<FrameSource> source;
    std::unique_ptr<FrameReader> reader;
    const auto pictureOf = [&](qint64 number) {
        if (content.keyImages.contains(number)) {
            return content.keyImages.at(number);
        }
        if (!isCapsule) {
            return requireStill(library.stills().encoded(number), content.stills.at(number).name);
        }
        if (!source) {
            source = openRecording(content.study.recording, library.indexFile(content.study.recording));
            source->index();
            reader = source->openReader();
        }
        return reader->read(static_cast<int>(number));
    };

    const QDir folder = QFileInfo(path).dir();
    makeFolder(folder.filePath("images"));
    QJsonArray images;
    QJsonArray annotations;
    for (const auto& [number, onPicture] : annotationsOf(content)) {
        const QImage picture = pictureOf(number);
        const QString origin = isCapsule ? content.study.recording.fingerprint : content.stills.at(number).sha256;
        const QString name = QString("images/%1_%2.png").arg(origin.left(12)).arg(number);
        writeFile(folder.filePath(name), [&](QIODevice& out) { out.write(encodePng(picture)); });
        images.append(QJsonObject{{"id", images.size() + 1},
                                  {"file_name", name},
                                  {"width", picture.width()},
                                  {"height", picture.height()},
                                  {isCapsule ? "frame" : "still", number}});
        for (const auto& [term, box, extras] : onPicture) {
            QJsonObject annotation = extras;
            const QJsonArray bbox = bboxOf(box, picture.size());
            annotation["id"] = annotations.size() + 1;
            annotation["image_id"] = images.size();
            annotation["category_id"] = termCodes().indexOf(term) + 1;
            annotation["bbox"] = bbox;
            annotation["area"] = bbox[2].toDouble() * bbox[3].toDouble();
            annotation["iscrowd"] = 0;
            annotation["segmentation"] = QJsonArray();
            annotations.append(annotation);
        }
    }
    QJsonArray categories;
    for (const QString& term : termCodes()) {
        categories.append(
            QJsonObject{{"id", categories.size() + 1}, {"name", term}, {"supercategory", generalTerm(term)}});
    }
    const QJsonObject coco{{"info", QJsonObject{{"description", identifyingNotice() + u' ' + researchUseNotice()}}},
                           {"licenses", QJsonArray()},
                           {"images", images},
                           {"annotations", annotations},
                           {"categories", categories},
                           {"enteron", studyJson(content)}};
    writeFile(path, [&](QIODevice& out) { out.write(QJsonDocument(coco).toJson()); });
}

void takeMarksFromCoco(const QJsonObject& coco, const FrameSource& source, Reading& reading) {
    QHash<QString, int> frameNames;
    for (int frame = 0; frame < source.extent().frames && !source.fileName(frame).isEmpty(); ++frame) {
        frameNames[source.fileName(frame)] = frame;
    }
    const QHash<qint64, QJsonValue> images = byId(coco["images"]);
    const QHash<qint64, QJsonValue> categories = byId(coco["categories"]);
    for (const Finding& reported : reading.reportedFindings()) {
        reading.finding(reported.id)->marks.clear();
    }
    const QJsonArray listed = coco["annotations"].toArray();
    std::vector<QJsonValue> annotations(listed.begin(), listed.end());
    std::ranges::stable_sort(annotations, {}, [](const QJsonValue& annotation) { return annotation["place"].toInt(); });
    for (const QJsonValue& annotation : annotations) {
        const QJsonValue image = images.value(annotation["image_id"].toInteger());
        const int frame = frameOf(image, frameNames);
        const QString category = categories.value(annotation["category_id"].toInteger())[u"name"].toString();
        Finding* finding = reading.finding(annotation["finding"].toString());
        if (finding == nullptr) {
            finding = &reading.findings.emplace_back(
                Finding{.id = newId(), .frames = {frame, frame}, .keyFrame = frame, .origin = FindingOrigin::Imported});
        }
        finding->term = termNamed(category);
        if (finding->term.isEmpty()) {
            throw Error(Coco::tr("the category \"%1\" is none of the terms %2").arg(category, termCodes().join(", ")));
        }
        if (const Mark mark = markOf(annotation, image, frame);
            !annotation["whole_picture"].toBool() || mark.box != wholePicture) {
            finding->marks.push_back(mark);
        }
    }
}

} // namespace enteron
