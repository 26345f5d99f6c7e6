#include "study/landmark.h"

#include "study/capsule_clock.h"
#include "study/error.h"

namespace enteron {
namespace {

struct Landmarks {
    Q_DECLARE_TR_FUNCTIONS(Landmarks)
};

const QStringList codes{"first_gastric", "first_duodenal", "first_caecal"};

} // namespace

QString codeOf(LandmarkKind kind) {
    return codes.at(static_cast<int>(kind));
}

std::optional<LandmarkKind> landmarkNamed(const QString& code) {
    const qsizetype index = codes.indexOf(code.simplified().toLower().replace(u' ', u'_'));
    return index < 0 ? std::nullopt : std::optional(landmarkKinds.at(index));
}

QString nameOf(LandmarkKind kind) {
    return QStringList{Landmarks::tr("First gastric image"), Landmarks::tr("First duodenal image"),
                       Landmarks::tr("First caecal image")}
        .at(static_cast<int>(kind));
}

QString organOf(LandmarkKind kind) {
    return QStringList{Landmarks::tr("Stomach"), Landmarks::tr("Duodenum"), Landmarks::tr("Caecum")}.at(
        static_cast<int>(kind));
}

void requireInOrder(const Landmark& wanted, const Landmark& other) {
    if (wanted.kind != other.kind && (wanted.kind <=> other.kind) != (wanted.frame <=> other.frame)) {
        const QString reason =
            wanted.kind < other.kind
                ? Landmarks::tr("“%1” cannot be frame %2: it must come before “%3”, which is frame %4.")
                : Landmarks::tr("“%1” cannot be frame %2: it must come after “%3”, which is frame %4.");
        throw Error(
            reason.arg(nameOf(wanted.kind), countText(wanted.frame), nameOf(other.kind), countText(other.frame)));
    }
}

} // namespace enteron
