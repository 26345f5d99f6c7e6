#pragma once

#include "study/polyp_terms.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRectF>

#include <optional>

namespace enteron {

using StillId = qint64;

/// A picture of a colonoscopy, or one polyp's share of a picture that shows several.
struct PolypImage {
    QString id;
    StillId still = 0;
    /// Empty while it belongs to no polyp.
    QString polypId;
    /// In fractions of the upright picture.
    std::optional<QRectF> box;
    QString mode;
    QString focus;
    /// By the clinician, from the vote.
    bool leftOut = false;

    bool operator==(const PolypImage&) const = default;
};

struct Polyp {
    Q_DECLARE_TR_FUNCTIONS(Polyp)

public:
    QString id;
    /// From 1 within its examination.
    int number = 0;
    QDateTime createdAt;
    std::array<QString, polypFields.size()> values;
    /// Once histology has been entered, even if it is cleared again.
    bool callFrozen = false;
    /// Whether the clinician could have seen the model's vote when calling; nothing before the first call.
    std::optional<bool> voteWasVisible;

    [[nodiscard]] const QString& operator[](PolypField field) const {
        return values.at(static_cast<std::size_t>(field));
    }
    /// Throws if the field is frozen.
    void set(PolypField field, const QString& value, bool voteIsVisible = true);

    [[nodiscard]] bool isFrozen(PolypField field) const { return callFrozen && isPartOfCall(field); }
    /// A call is a diagnosis with its confidence.
    [[nodiscard]] bool isCalled() const {
        return !(*this)[PolypField::Call].isEmpty() && !(*this)[PolypField::Confidence].isEmpty();
    }
    [[nodiscard]] std::optional<double> sizeMm() const;
    /// Cancer counts as premalignant. Nothing if there is no call, or no histology that settles it.
    [[nodiscard]] std::optional<bool> calledPremalignant() const;
    [[nodiscard]] std::optional<bool> provenPremalignant() const;
    /// Histology gives another diagnosis than the clinician's call.
    [[nodiscard]] bool histologyDisagrees() const;
    [[nodiscard]] bool awaitsHistology() const;

    [[nodiscard]] QString title() const { return tr("Polyp %1").arg(number); }
    /// "Sigmoid colon, 4 mm, Paris Is, NICE 1": as much as is stated.
    [[nodiscard]] QString description() const;
    /// "Hyperplastic, high confidence"; empty without a call.
    [[nodiscard]] QString callText() const;
    [[nodiscard]] QString histologyText() const;

    bool operator==(const Polyp&) const = default;

private:
    static bool isPartOfCall(PolypField field) { return field == PolypField::Call || field == PolypField::Confidence; }
};

/// The codes of the actions that are open to the polyp. `highRisk` is the patient's IBD, polyposis or hereditary
/// syndrome. Whatever is not stated closes the strategies that depend on it.
QStringList openStrategies(const Polyp& polyp, std::optional<bool> highRisk);

} // namespace enteron
