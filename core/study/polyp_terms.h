#pragma once

#include <QStringList>

#include <array>

namespace enteron {

/// What the clinician records. Each is a stable code or typed text, and empty until stated: none has a default.
enum class PolypField : std::uint8_t {
    Segment,
    Size,
    Paris,
    Nice,
    Call,
    Confidence,
    Action,
    Jar,
    Histology,
    Dysplasia,
    Mode,
    Focus
};

/// Those of a polyp. Mode and focus belong to an image.
constexpr std::array polypFields{PolypField::Segment,   PolypField::Size,       PolypField::Paris,  PolypField::Nice,
                                 PolypField::Call,      PolypField::Confidence, PolypField::Action, PolypField::Jar,
                                 PolypField::Histology, PolypField::Dysplasia};

/// The field's column in the library and in the exports.
QString columnOf(PolypField field);
QString labelOf(PolypField field);
/// Empty for a field that is typed.
QStringList codesOf(PolypField field);
/// For display; text that is no code stands for itself.
QString nameOf(PolypField field, const QString& code);

} // namespace enteron
