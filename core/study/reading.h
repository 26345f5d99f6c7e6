#pragma once

#include "study/capsule_clock.h"
#include "study/finding.h"
#include "study/patient.h"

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

    bool operator==(const StudyDetails&) const = default;
};

/// Everything about a study that a reader can edit.
struct Reading {
    StudyDetails details;
    /// In the order of the recording.
    std::vector<Finding> findings;
    std::vector<Decision> decisions;

    [[nodiscard]] const Finding* finding(const QString& id) const;
    Finding* finding(const QString& id);
    /// Adds `finding` if the verdict is to accept. Another verdict on the same suggestion is replaced, with its
    /// finding.
    void decide(const Decision& decision, const Finding& finding);
    /// Its suggestion, if it came from one, is undecided again.
    void removeFinding(const QString& id);

    bool operator==(const Reading&) const = default;
};

} // namespace enteron
