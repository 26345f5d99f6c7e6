#include "exchange/report_content.h"

#include "media/still_image.h"
#include "study/reading_json.h"

#include <QBuffer>
#include <QJsonDocument>

#include <ranges>

namespace enteron {
namespace {

void loadDraft(Library& library, ReportContent& content) {
    const StudyId study = content.study.id;
    content.reading = library.readings().load(study);
    content.coverage = library.readers().coverage(study);
    if (const std::optional<Run> run = library.runs().shownFor(study)) {
        content.run = run->id;
        content.track = library.runs().trackOf(*run);
    }
    content.polypScores = library.stills().scores(study);
    content.letterhead = Letterhead::load(library);
    content.lastEditor = content.study.kind == StudyKind::Colonoscopy ? library.edits().lastEditor(study) : QString();
    content.createdAt = QDateTime::currentDateTime();
}

/// Pictures and scores are only ever added to the library, so a signed version names them and holds no copy.
void loadSigned(Library& library, int version, ReportContent& content) {
    const StudyId study = content.study.id;
    const QJsonValue frozen = QJsonDocument::fromJson(library.signedReports().content(study, version)).object();
    content.signature = content.earlier.at(version - 1);
    content.createdAt = content.earlier.at(version - 1).time;
    content.earlier.resize(version - 1);
    content.reading = readingFromJson(frozen["reading"]);
    Recording& recording = content.study.recording;
    recording.path = frozen["recording"].toString();
    recording.frameCount = optionalOf<int>(frozen["frames"].toVariant());
    recording.integrity = static_cast<Integrity>(frozen["integrity"].toInt());
    const QJsonObject coverage = frozen["coverage"].toObject();
    for (const QString& reader : coverage.keys()) {
        content.coverage[reader] = FrameSet::fromText(coverage[reader].toString());
    }
    content.run = optionalOf<RunId>(frozen["run"].toVariant());
    if (content.run) {
        content.track = library.runs().trackOf(library.runs().get(*content.run));
        content.track.pictures.resize(
            std::min<std::size_t>(content.track.pictures.size(), frozen["pictures_scored"].toInt()));
        content.track.complete = frozen["analysis_complete"].toBool();
        content.track.unfamiliarShare = content.track.complete ? content.track.unfamiliarShare : 0;
    }
    content.polypScores = library.stills().scores(study, frozen["polyp_model"].toString());
    content.polypScores.hiddenSince = QDateTime::fromString(frozen["votes_hidden_since"].toString(), Qt::ISODateWithMs);
    std::erase_if(content.polypScores.byKey, [known = frozen["polyp_scores"].toArray()](const auto& score) {
        return !known.contains(score.first);
    });
    content.letterhead = {frozen["clinic"].toString(), library.readings().figure(study, frozen["logo"].toString()),
                          static_cast<Paper>(frozen["paper"].toInt())};
}

void loadPictures(Library& library, ReportContent& content) {
    const StudyId study = content.study.id;
    content.stills = library.stills().list(study);
    for (const Polyp& polyp : content.reading.polyps) {
        if (const std::optional<PolypImage> image = keyImageOf(content.reading, polyp)) {
            content.keyImages[image->still] =
                requireStill(library.stills().encoded(image->still), content.stills[image->still].name);
        }
    }
    for (const Finding& finding : content.findings) {
        content.keyImages[finding.keyFrame] = library.readings().keyImage(study, finding.keyFrame);
    }
    content.mapFigure = library.readings().figure(study, content.reading.answer(mapFigureQuestion));
}

} // namespace

Letterhead Letterhead::load(Library& library) {
    return {library.setting("clinic").toString(), QImage::fromData(library.setting("logo").toByteArray()),
            library.setting("paper") == "letter" ? Paper::Letter : Paper::A4};
}

void Letterhead::store(Library& library) const {
    QBuffer png;
    logo.save(&png, "PNG");
    library.database().write([&] {
        library.setSetting("clinic", clinic);
        library.setSetting("logo", png.data());
        library.setSetting("paper", QString(paper == Paper::Letter ? "letter" : "a4"));
    });
}

QStringList ReportContent::readers() const {
    QStringList names{lastEditor};
    std::ranges::copy(coverage | std::views::keys, std::back_inserter(names));
    std::ranges::transform(reading.findings, std::back_inserter(names), &Finding::reader);
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

QString ReportContent::title() const {
    return study.kind == StudyKind::Capsule ? QCoreApplication::translate("Report", "Capsule endoscopy report")
                                            : QCoreApplication::translate("Report", "Colonoscopy polyp report");
}

FrameSet ReportContent::readByAnyone() const {
    FrameSet read;
    for (const auto& [reader, frames] : coverage) {
        read = read.united(frames);
    }
    return read;
}

int ReportContent::suggestionsWith(std::optional<Verdict> verdict) const {
    return static_cast<int>(std::ranges::count(suggestions, verdict, &Suggestion::verdict));
}

std::optional<PolypImage> keyImageOf(const Reading& reading, const Polyp& polyp) {
    const std::vector<PolypImage> images = reading.imagesOf(polyp.id);
    const auto best = std::ranges::min_element(
        images, {}, [](const PolypImage& image) { return std::pair(image.leftOut, !image.box); });
    return best == images.end() ? std::nullopt : std::optional(*best);
}

ReportContent loadReportContent(Library& library, StudyId study, std::optional<int> version) {
    ReportContent content;
    library.database().read([&] {
        content.study = library.studies().get(study);
        content.earlier = library.signedReports().signatures(study);
        if (version || content.study.isSigned()) {
            loadSigned(library, version.value_or(content.study.signedVersion), content);
        } else {
            loadDraft(library, content);
        }
        content.findings = content.reading.reportedFindings();
        loadPictures(library, content);
    });
    content.suggestions = suggestionsOf(content.track, content.reading.decisions);
    return content;
}

QString frozenText(Library& library, const ReportContent& content) {
    Reading reading = content.reading;
    reading.tags.clear();
    reading.clusterNotes.clear();
    QJsonObject coverage;
    for (const auto& [reader, frames] : content.coverage) {
        coverage[reader] = frames.toText();
    }
    QJsonArray polypScores;
    std::ranges::copy(content.polypScores.byKey | std::views::keys, std::back_inserter(polypScores));
    const Recording& recording = content.study.recording;
    const Letterhead& letterhead = content.letterhead;
    const QJsonObject frozen{{"reading", toJson(reading)},
                             {"recording", QFileInfo(recording.path).fileName()},
                             {"frames", toJson(recording.frameCount)},
                             {"integrity", static_cast<int>(recording.integrity)},
                             {"coverage", coverage},
                             {"run", toJson(content.run)},
                             {"pictures_scored", static_cast<int>(content.track.pictures.size())},
                             {"analysis_complete", content.track.complete},
                             {"polyp_model", content.polypScores.model.hash},
                             {"polyp_scores", polypScores},
                             {"votes_hidden_since", content.polypScores.hiddenSince.toString(Qt::ISODateWithMs)},
                             {"clinic", letterhead.clinic},
                             {"logo", letterhead.logo.isNull()
                                          ? QString()
                                          : library.readings().addFigure(content.study.id, letterhead.logo)},
                             {"paper", static_cast<int>(letterhead.paper)}};
    return QString::fromUtf8(QJsonDocument(frozen).toJson(QJsonDocument::Compact));
}

} // namespace enteron
