#pragma once

#include "study/capsule_clock.h"
#include "study/feature_map.h"
#include "study/finding.h"
#include "study/landmark.h"
#include "study/patient.h"
#include "study/polyp.h"

namespace enteron {

/// What the reader types about a study.
struct StudyDetails {
    Patient patient;
    QDate date;
    QString accession;
    QString device;
    CapsuleClock clock;
    QString indication;
    QString conclusion;
    /// Of a colonoscopy: the patient has IBD, or a polyposis or hereditary syndrome.
    std::optional<bool> highRisk;

    bool operator==(const StudyDetails&) const = default;
};

/// What was entered in one field of the report's forms. A field that is not stated has none.
struct Answer {
    /// The question's code.
    QString id;
    QString value;

    bool operator==(const Answer&) const = default;
};

/// What the report says about a lesion on which two readers were compared. Their findings stay as they are.
struct Settlement {
    /// The ids of the one or two findings, sorted and joined by a space.
    QString id;
    /// Those of them that are reported.
    QString kept;

    bool operator==(const Settlement&) const = default;
};

/// Everything about a study that its readers can edit.
struct Reading {
    StudyDetails details;
    /// In the order of the recording.
    std::vector<Finding> findings;
    std::vector<Decision> decisions;
    /// By number.
    std::vector<Polyp> polyps;
    /// In the order of their stills.
    std::vector<PolypImage> images;
    std::vector<Landmark> landmarks;
    std::vector<Answer> answers;
    std::vector<Settlement> settlements;
    std::vector<Tag> tags;
    std::vector<ClusterNote> clusterNotes;

    [[nodiscard]] const Finding* finding(const QString& id) const;
    Finding* finding(const QString& id);
    /// Adds `finding` if the verdict is to accept. Another verdict on the same suggestion is replaced, with its
    /// finding if that is the same reader's.
    void decide(const Decision& decision, const Finding& finding);
    /// Its suggestion, if it came from one, is undecided again.
    void removeFinding(const QString& id);
    /// All but those that a settlement has set aside.
    [[nodiscard]] std::vector<Finding> reportedFindings() const;

    [[nodiscard]] std::optional<int> frameOf(LandmarkKind kind) const;
    /// Throws if the landmarks would be out of order. The first caecal image withdraws "caecum not reached".
    void setLandmark(const Landmark& landmark);
    void removeLandmark(LandmarkKind kind);

    [[nodiscard]] QString answer(const QString& question) const;
    /// An empty value withdraws the answer.
    void setAnswer(const QString& question, const QString& value);

    /// A frame has one tag by each reader. An empty label removes it.
    void tag(const FrameSet& frames, const QString& label, const QString& reader);
    [[nodiscard]] ClusterNote clusterNote(const QString& id) const;
    void setClusterNote(const ClusterNote& note);

    /// Without other readers' work, and without anything that came from a model.
    [[nodiscard]] Reading blindTo(const QString& reader) const;

    [[nodiscard]] const Polyp* polyp(const QString& id) const;
    Polyp* polyp(const QString& id);
    [[nodiscard]] const PolypImage* image(const QString& id) const;
    PolypImage* image(const QString& id);
    [[nodiscard]] std::vector<PolypImage> imagesOf(const QString& polypId) const;
    [[nodiscard]] bool sharesJar(const Polyp& polyp) const;
    /// It has a histology of its own, of a kind that the polyp model tells apart.
    [[nodiscard]] bool teachesAModel(const Polyp& polyp) const;
    /// Moves images to a polyp, which is made if it is new, or to none if the id is empty. A polyp that is left with
    /// no image and nothing recorded goes.
    void group(const QStringList& imageIds, const QString& polypId);
    /// Its images stay, in no polyp.
    void removePolyp(const QString& id);

    bool operator==(const Reading&) const = default;
};

} // namespace enteron
