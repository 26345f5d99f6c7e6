#include "study/polyp.h"

#include "study/error.h"

#include <QLocale>

namespace enteron {
namespace {

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

void Polyp::set(PolypField field, const QString& value, bool voteIsVisible) {
    QString& stored = values.at(static_cast<std::size_t>(field));
    if (stored == value) {
        return;
    }
    if (isFrozen(field)) {
        throw Error(tr("The call on polyp %1 is frozen, as its histology has been entered.").arg(number));
    }
    stored = value;
    callFrozen |= field == PolypField::Histology;
    if (isPartOfCall(field) && isCalled()) {
        // The first whole call reveals the vote, so any later one is made with it in view.
        voteWasVisible = voteIsVisible || voteWasVisible.has_value();
    }
}

std::optional<double> Polyp::sizeMm() const {
    const double size = (*this)[PolypField::Size].toDouble();
    return size > 0 ? std::optional(size) : std::nullopt;
}

std::optional<bool> Polyp::calledPremalignant() const {
    const QString& call = (*this)[PolypField::Call];
    return call.isEmpty() ? std::nullopt : std::optional(call != "hyperplastic");
}

std::optional<bool> Polyp::provenPremalignant() const {
    const QString& histology = (*this)[PolypField::Histology];
    if (histology.isEmpty() || histology == "not_retrieved" || histology == "shared_jar") {
        return std::nullopt;
    }
    return histology != "hyperplastic" && histology != "normal_mucosa";
}

bool Polyp::histologyDisagrees() const {
    const QString& call = (*this)[PolypField::Call];
    return provenPremalignant() && !call.isEmpty() &&
           (*this)[PolypField::Histology] != (call == "cancer" ? "carcinoma" : call);
}

bool Polyp::awaitsHistology() const {
    const QString& action = (*this)[PolypField::Action];
    return (*this)[PolypField::Histology].isEmpty() &&
           (action == "send" || action == "refer" || !(*this)[PolypField::Jar].isEmpty());
}

QString Polyp::description() const {
    const auto stated = [this](PolypField field, const QString& pattern) {
        return (*this)[field].isEmpty() ? QString() : pattern.arg(nameOf(field, (*this)[field]));
    };
    const std::optional<double> size = sizeMm();
    return joined({stated(PolypField::Segment, "%1"), size ? tr("%1 mm").arg(QLocale().toString(*size)) : QString(),
                   stated(PolypField::Paris, tr("Paris %1")), stated(PolypField::Nice, tr("NICE %1"))});
}

QString Polyp::callText() const {
    QString call = nameOf(PolypField::Call, (*this)[PolypField::Call]);
    if (!isCalled()) {
        return call;
    }
    return joined({call, (*this)[PolypField::Confidence] == "high" ? tr("high confidence") : tr("low confidence")});
}

QString Polyp::histologyText() const {
    const QString& histology = (*this)[PolypField::Histology];
    const QString& grade = (*this)[PolypField::Dysplasia];
    if (grade.isEmpty() || (histology != "adenoma" && histology != "serrated")) {
        return nameOf(PolypField::Histology, histology);
    }
    return joined({nameOf(PolypField::Histology, histology),
                   grade == "high_grade" ? tr("high-grade dysplasia") : tr("low-grade dysplasia")});
}

QStringList openStrategies(const Polyp& polyp, std::optional<bool> highRisk) {
    const QString& call = polyp[PolypField::Call];
    const QString& nice = polyp[PolypField::Nice];
    if (nice == "3" || call == "cancer") {
        return {"refer"};
    }
    const QStringList paris = polyp[PolypField::Paris].split(u'+', Qt::SkipEmptyParts);
    const bool mayDiscard = polyp.sizeMm().value_or(99) <= 5 && (call == "hyperplastic" || call == "adenoma") &&
                            polyp[PolypField::Confidence] == "high" && !nice.isEmpty() && !paris.isEmpty() &&
                            !paris.contains("IIc") && !paris.contains("III") && !polyp[PolypField::Segment].isEmpty() &&
                            !highRisk.value_or(true);
    QStringList open{"send"};
    if (mayDiscard) {
        open << "discard";
        if (QStringList{"rectum", "sigmoid"}.contains(polyp[PolypField::Segment]) && nice == "1" &&
            call == "hyperplastic") {
            open << "leave";
        }
    }
    return open;
}

} // namespace enteron
