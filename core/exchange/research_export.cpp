#include "exchange/research_export.h"

#include "exchange/csv.h"
#include "media/burnt_in_text.h"
#include "media/field_masking.h"
#include "media/found_recordings.h"
#include "media/still_image.h"
#include "store/labelled_sample.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/terms.h"

#include <QCryptographicHash>

#include <QTransform>

#include <ranges>

namespace enteron {
namespace {

struct Research {
    Q_DECLARE_TR_FUNCTIONS(Research)
};

using Receive = std::function<void(ResearchPicture)>;

constexpr int mostExportedOfOneKind = 1000;
constexpr int picturesSearchedForText = 24;

const QStringList frameColumns{"path", "group", "label", "box_x", "box_y", "box_w", "box_h"};
const QStringList polypColumns = frameColumns + QStringList{"polyp", "mode", "focus"};

QStringList boxCells(const std::optional<QRectF>& fractions, QSize size) {
    const QRect box = QTransform::fromScale(size.width(), size.height()).mapRect(fractions.value_or(QRectF())).toRect();
    if (std::min(box.width(), box.height()) < 2) {
        return {QString(), QString(), QString(), QString()};
    }
    return {QString::number(box.x()), QString::number(box.y()), QString::number(box.width()),
            QString::number(box.height())};
}

std::optional<QRectF> boxOn(const Reading& reading, FrameRange picture) {
    for (const Finding& finding : reading.reportedFindings()) {
        for (const Mark& mark : finding.marksOn(picture)) {
            if (mark.shape != MarkShape::Arrow) {
                return mark.box;
            }
        }
    }
    return std::nullopt;
}

void visitFrames(Library& library, const Study& study, std::vector<QRectF> masks, int most, const Receive& receive,
                 const std::stop_token& stop) {
    const std::map<int, QStringList> sample = labelledSample(library, study, most);
    if (sample.empty()) {
        return;
    }
    const std::shared_ptr<FrameSource> source = openRecording(study.recording, library.indexFile(study.recording));
    source->index(stop);
    const std::unique_ptr<FrameReader> reader = source->openReader();
    const auto read = [&reader](int frame) {
        try {
            return reader->read(frame);
        } catch (const Error&) {
            return QImage();
        }
    };
    std::vector<QImage> spread;
    const int frames = source->extent().frames;
    for (int i = 0, count = std::min(frames, picturesSearchedForText); i < count; ++i) {
        spread.push_back(read(static_cast<int>(qint64{i} * frames / count)));
    }
    std::erase(spread, QImage());
    std::ranges::copy(standingText(spread), std::back_inserter(masks));

    const Reading reading = library.readings().load(study.id);
    FrameRange previous{-1, -1};
    for (auto [frame, labels] : sample) {
        if (!stop.stop_requested() && !previous.contains(frame)) {
            previous = source->pictureAt(frame);
            const QImage picture = read(frame);
            std::ranges::transform(labels, labels.begin(), classOfTerm);
            receive({frame, picture.isNull() ? std::nullopt : fieldAlone(picture, masks),
                     QStringList{labels.join(u'|')} + boxCells(boxOn(reading, previous), picture.size())});
        }
    }
}

void visitStills(Library& library, StudyId study, std::vector<QRectF> masks, const Receive& receive) {
    const Reading reading = library.readings().load(study);
    std::vector<QImage> spread;
    for (const auto& [id, still] : library.stills().list(study) | std::views::take(picturesSearchedForText)) {
        spread.push_back(requireStill(library.stills().encoded(id), still.name));
    }
    std::ranges::copy(standingText(spread), std::back_inserter(masks));
    for (int number = 0; const PolypImage& image : reading.images) {
        const Polyp* polyp = reading.polyp(image.polypId);
        if (polyp != nullptr && !image.leftOut && reading.teachesAModel(*polyp)) {
            const QImage picture = requireStill(library.stills().encoded(image.still), polyp->title());
            receive(
                {number, fieldAlone(picture, masks),
                 QStringList{(*polyp)[PolypField::Histology]} + boxCells(image.box, picture.size()) +
                     QStringList{
                         QString::fromLatin1(
                             QCryptographicHash::hash(polyp->id.toUtf8(), QCryptographicHash::Sha256).toHex().left(12)),
                         image.mode, image.focus}});
        }
        ++number;
    }
}

} // namespace

void forEachResearchPicture(Library& library, StudyId study, const std::vector<QRectF>& masks, int mostOfOneKind,
                            const Receive& receive, const std::stop_token& stop) {
    if (const Study found = library.studies().get(study); found.kind == StudyKind::Capsule) {
        visitFrames(library, found, masks, mostOfOneKind, receive, stop);
    } else {
        visitStills(library, study, masks, receive);
    }
}

QString ResearchOutcome::text() const {
    return Research::tr("Pictures written: %1. Withheld, as no endoscopic field was found in them: %2.")
        .arg(countText(written), countText(withheld));
}

namespace {

ResearchOutcome writeResearchSet(Library& library, const ResearchMasks& studies, const QDir& work,
                                 const std::stop_token& stop) {
    ResearchOutcome outcome;
    std::map<QString, int> picturesOfPatient;
    std::map<QString, QByteArrayList> lists;
    for (const auto& [study, masks] : studies) {
        const QString code = library.studies().researchCode(study);
        const QString below = library.studies().get(study).kind == StudyKind::Capsule ? "" : "polyps/";
        const auto write = [&](const ResearchPicture& one) {
            ++(one.picture ? outcome.written : outcome.withheld);
            if (one.picture) {
                const QString name = QString("images/%1_%2.png").arg(code).arg(++picturesOfPatient[code], 5, 10, u'0');
                makeFolder(work.filePath(below + "images"));
                writeFile(work.filePath(below + name),
                          [&](QIODevice& out) { out.write(encodePng(one.picture.value())); });
                lists[below] << csvLine(QStringList{name, code} + one.cells);
            }
        };
        forEachResearchPicture(library, study, masks, mostExportedOfOneKind, write, stop);
    }
    if (stop.stop_requested()) {
        throw Error(Research::tr("The research export was cancelled, and nothing was written."));
    }
    if (outcome.written + outcome.withheld == 0) {
        throw Error(Research::tr("There is nothing to export: no frame has a labelled finding or a tag, and no polyp "
                                 "has its own histology."));
    }
    if (lists.empty()) {
        lists[{}];
    }
    for (const auto& [below, rows] : lists) {
        const QByteArray text = csvLine(below.isEmpty() ? frameColumns : polypColumns) + rows.join();
        writeFile(work.filePath(below + "labels.csv"), [&](QIODevice& out) { out.write(text); });
    }
    return outcome;
}

} // namespace

ResearchOutcome exportForResearch(Library& library, const ResearchMasks& studies, const QString& folder,
                                  const std::stop_token& stop) {
    if (QFileInfo::exists(folder) &&
        (!QFileInfo(folder).isDir() || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        throw Error(
            Research::tr(
                "%1 is not an empty folder. A research export needs one, so that nothing else is released with it.")
                .arg(folder));
    }
    ResearchOutcome outcome;
    writeFolder(folder, [&](const QDir& work) { outcome = writeResearchSet(library, studies, work, stop); });
    return outcome;
}

} // namespace enteron
