#include "exchange/signing.h"

#include "exchange/report_pages.h"
#include "study/comparison.h"
#include "study/error.h"
#include "study/language.h"
#include "study/terms.h"

namespace enteron {
namespace {

struct Signing {
    Q_DECLARE_TR_FUNCTIONS(Signing)
};

QString counted(const QString& form, qint64 count) {
    return count > 0 ? form.arg(countText(count)) : QString();
}

QString unreadOf(const ReportContent& content) {
    const std::optional<int> frameCount = content.study.recording.frameCount;
    if (!frameCount) {
        return Signing::tr("The recording has not been read to its end.");
    }
    const FrameSet unread = content.readByAnyone().restOf(*frameCount);
    if (unread.isEmpty()) {
        return {};
    }
    const QString longest = CapsuleClock().position(std::ranges::max(unread.ranges(), {}, &FrameRange::count));
    return unread.ranges().size() == 1
               ? Signing::tr("Not read within the advised speed: %1.").arg(longest)
               : Signing::tr("Not read within the advised speed: %1 of %2 frames in %3 stretches, the longest %4.")
                     .arg(countText(unread.count()), countText(*frameCount), countText(std::ssize(unread.ranges())),
                          longest);
}

QString missingLandmarksOf(const ReportContent& content) {
    QStringList names;
    for (const LandmarkKind kind : landmarkKinds) {
        if (!content.reading.frameOf(kind) &&
            (kind != LandmarkKind::Caecal || content.transit().completeness() != Completeness::NotReached)) {
            names << midSentence(nameOf(kind));
        }
    }
    return names.isEmpty() ? QString() : Signing::tr("Landmarks not marked: %1.").arg(names.join(", "));
}

qint64 unsettledLesions(const ReportContent& content) {
    const QStringList readers = content.readers();
    qint64 unsettled = 0;
    for (auto first = readers.begin(); first != readers.end(); ++first) {
        for (auto second = std::next(first); second != readers.end(); ++second) {
            // Someone who only imported a list has not missed what it lacks.
            const bool bothRead = content.coverage.contains(*first) && content.coverage.contains(*second);
            unsettled += std::ranges::count_if(
                compareReaders(content.reading, *first, *second), [&](const ComparedLesion& lesion) {
                    return !lesion.settlement && (bothRead || lesion.agreement() != Agreement::OneReaderOnly);
                });
        }
    }
    return unsettled;
}

} // namespace

QString shareText(int frames, std::optional<int> frameCount) {
    if (!frameCount) {
        return Signing::tr("%1 frames").arg(countText(frames));
    }
    const qint64 percent = qint64{100} * frames / std::max(1, *frameCount);
    return percent == 0 && frames > 0 ? Signing::tr("under 1%") : Signing::tr("%1%").arg(percent);
}

QStringList limitsOf(const ReportContent& content) {
    QStringList limits;
    if (content.study.kind == StudyKind::Colonoscopy) {
        const std::vector<Polyp>& polyps = content.reading.polyps;
        limits = {counted(Signing::tr("Polyps without an optical diagnosis: %1."),
                          std::ranges::count(polyps, false, &Polyp::isCalled)),
                  counted(Signing::tr("Polyps awaiting histology: %1."),
                          std::ranges::count_if(polyps, &Polyp::awaitsHistology))};
    } else {
        const ScoreTrack& track = content.track;
        limits = {incompletenessNotice(content.study.recording.integrity),
                  unreadOf(content),
                  track.complete ? QString()
                                 : Signing::tr("Not analysed: from frame %1 on.").arg(countText(track.frameCount())),
                  counted(Signing::tr("Frames that the model could not assess: %1."),
                          track.frameCount() - track.framesWith(PictureStatus::Scored)),
                  track.unfamiliarityNotice(),
                  counted(Signing::tr("Undecided suggestions: %1."), content.suggestionsWith(std::nullopt)),
                  counted(Signing::tr("Findings without a label: %1."),
                          std::ranges::count(content.findings, unlabelledTerm, &Finding::term)),
                  missingLandmarksOf(content),
                  counted(Signing::tr("Lesions not settled between the readers: %1."), unsettledLesions(content))};
    }
    limits.removeAll(QString());
    return limits;
}

QString obstacleToSigning(const ReportContent& content, bool readerIsNamed) {
    if (content.signature) {
        return Signing::tr("The report is signed, and has not been changed since.");
    }
    if (!content.reading.details.patient.isIdentified()) {
        return Signing::tr(
            "A report is signed only for an identified patient. Enter name, patient ID and date of birth.");
    }
    return readerIsNamed ? QString() : Signing::tr("A report is signed by a named reader. Give your name first.");
}

Signature signReport(Library& library, StudyId study) {
    Signature signature{.reader = library.reader()};
    library.database().write([&] {
        ReportContent content = loadReportContent(library, study);
        const bool isNamed = std::ranges::contains(library.readers().known(), signature.reader, &Reader::name);
        if (const QString obstacle = obstacleToSigning(content, isNamed); !obstacle.isEmpty()) {
            throw Error(obstacle);
        }
        signature.version = content.study.signedVersion + 1;
        signature.time = content.createdAt;
        content.signature = signature;
        library.signedReports().add(study, signature, frozenText(library, content), reportPdf(content));
    });
    return signature;
}

} // namespace enteron
