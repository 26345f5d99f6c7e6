#pragma once

#include <QString>

#include <array>
#include <optional>

namespace enteron {

/// The first image of each organ, in the capsule's order.
enum class LandmarkKind : std::uint8_t { Gastric, Duodenal, Caecal };
constexpr std::array landmarkKinds{LandmarkKind::Gastric, LandmarkKind::Duodenal, LandmarkKind::Caecal};

struct Landmark {
    LandmarkKind kind = LandmarkKind::Gastric;
    int frame = 0;
    QString reader;

    bool operator==(const Landmark&) const = default;
};

/// "first_gastric".
QString codeOf(LandmarkKind kind);
std::optional<LandmarkKind> landmarkNamed(const QString& code);
/// "First gastric image".
QString nameOf(LandmarkKind kind);
/// "Stomach".
QString organOf(LandmarkKind kind);

/// Throws the reason if the two are of different kinds and out of order.
void requireInOrder(const Landmark& wanted, const Landmark& other);

} // namespace enteron
