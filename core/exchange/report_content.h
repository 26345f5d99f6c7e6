#pragma once

#include "store/library.h"
#include "study/suggestions.h"
#include "study/transit.h"

#include <QPageSize>

#include <map>

namespace enteron {

enum class Paper : std::uint8_t { A4, Letter };

/// The clinic's, for every report of a library.
struct Letterhead {
    QString clinic;
    QImage logo;
    Paper paper = Paper::A4;

    [[nodiscard]] QPageSize pageSize() const { return paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4; }
    static Letterhead load(Library& library);
    void store(Library& library) const;
};

/// Its answer is the id of the figure that shows the feature map.
inline const QString mapFigureQuestion = QStringLiteral("map_figure");

/// All that any export says about a study. It comes from the library alone, so it outlives the recording.
struct ReportContent {
    Study study;
    /// With every reader's findings.
    Reading reading;
    /// Those that the report shows.
    std::vector<Finding> findings;
    Coverage coverage;
    std::optional<RunId> run;
    ScoreTrack track;
    std::vector<Suggestion> suggestions;
    PolypScores polypScores;
    std::map<StillId, Still> stills;
    /// By frame, or in a colonoscopy by still.
    std::map<qint64, QImage> keyImages;
    QImage mapFigure;
    Letterhead letterhead;
    /// Nothing for a draft.
    std::optional<Signature> signature;
    /// The versions before this one.
    std::vector<Signature> earlier;
    QDateTime createdAt;
    /// Of a colonoscopy's draft, which has no other sign of its reader.
    QString lastEditor;

    [[nodiscard]] int suggestionsWith(std::optional<Verdict> verdict) const;
    [[nodiscard]] TransitTimes transit() const { return {reading, study.recording.frameCount}; }
    /// Those who have read or found something.
    [[nodiscard]] QStringList readers() const;
    /// The signer, or else those.
    [[nodiscard]] QString author() const { return signature ? signature->reader : readers().join(", "); }
    [[nodiscard]] FrameSet readByAnyone() const;
    [[nodiscard]] QString title() const;
    /// Endoscopy study, or colonoscopy study.
    [[nodiscard]] QString loincCode() const { return study.kind == StudyKind::Capsule ? "18751-8" : "18746-8"; }
    [[nodiscard]] QString statusCode() const { return signature ? "SIGNED" : "DRAFT"; }
};

/// The image that stands for a polyp: the first that is not left out, a boxed one if there is one.
std::optional<PolypImage> keyImageOf(const Reading& reading, const Polyp& polyp);

/// That signed version. By default the report as it stands: the last signed version, or a draft if there is none or if
/// the study has been edited since.
ReportContent loadReportContent(Library& library, StudyId study, std::optional<int> version = {});

/// What a signed version is restored from.
QString frozenText(Library& library, const ReportContent& content);

} // namespace enteron
