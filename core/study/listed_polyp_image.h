#pragma once

#include <QRectF>
#include <QString>

#include <optional>

namespace enteron {

/// A row of a list of polyp images, to vote on or to train with.
struct ListedPolypImage {
    QString path;
    QString patient;
    /// Unique within the patient.
    QString polyp;
    /// Codes, as in PolypField; empty if unknown.
    QString mode;
    QString focus;
    /// In pixels of the upright picture.
    std::optional<QRectF> box;

    // For training and evaluation only.
    QString label;
    QString group;
    QString source;
    /// Only fine-tuning holds polyps out, those of "test".
    QString split;

    [[nodiscard]] std::pair<QString, QString> polypKey() const { return {patient, polyp}; }
};

} // namespace enteron
