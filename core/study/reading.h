#pragma once

#include "study/capsule_clock.h"
#include "study/finding.h"
#include "study/patient.h"
#include "study/polyp.h"

namespace enteron {

/// What the reader types about a study.
struct StudyDetails {
    Patient patient;
    QDate date;
    QString device;
    CapsuleClock clock;
    QString indication;
    QString conclusion;
    QString readerName;
    /// Of a colonoscopy: the patient has IBD, or a polyposis or hereditary syndrome.
    std::optional<bool> highRisk;

    bool operator==(const StudyDetails&) const = default;
};

/// Everything about a study that a reader can edit.
struct Reading {
    StudyDetails details;
    /// In the order of the recording.
    std::vector<Finding> findings;
    std::vector<Decision> decisions;
    /// By number.
    std::vector<Polyp> polyps;
    /// In the order of their stills.
    std::vector<PolypImage> images;

    [[nodiscard]] const Finding* finding(const QString& id) const;
    Finding* finding(const QString& id);
    /// Adds `finding` if the verdict is to accept. Another verdict on the same suggestion is replaced, with its
    /// finding.
    void decide(const Decision& decision, const Finding& finding);
    /// Its suggestion, if it came from one, is undecided again.
    void removeFinding(const QString& id);

    [[nodiscard]] const Polyp* polyp(const QString& id) const;
    Polyp* polyp(const QString& id);
    [[nodiscard]] const PolypImage* image(const QString& id) const;
    PolypImage* image(const QString& id);
    [[nodiscard]] std::vector<PolypImage> imagesOf(const QString& polypId) const;
    [[nodiscard]] bool sharesJar(const Polyp& polyp) const;
    /// Moves images to a polyp, which is made if it is new, or to none if the id is empty. A polyp that is left with
    /// no image and nothing recorded goes.
    void group(const QStringList& imageIds, const QString& polypId);
    /// Its images stay, in no polyp.
    void removePolyp(const QString& id);

    bool operator==(const Reading&) const = default;
};

} // namespace enteron
