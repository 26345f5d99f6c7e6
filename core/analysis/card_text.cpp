#include "analysis/card_text.h"

#include "study/capsule_clock.h"
#include "study/polyp_vote.h"
#include "study/terms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace enteron {
namespace {

struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)
};

QJsonValue parsed(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// A number, or a number with its interval.
QString figure(const QJsonValue& json) {
    const auto number = [](const QJsonValue& value) { return QLocale().toString(value.toDouble(), 'f', 2); };
    if (json.isArray()) {
        return QString("%1 (%2–%3)").arg(number(json[0]), number(json[1]), number(json[2]));
    }
    return json.isDouble() ? number(json) : CardText::tr("no data");
}

QString counts(const QJsonValue& json, QString (*nameOf)(const QString&)) {
    QStringList parts;
    for (const QString& key : json.toObject().keys()) {
        parts << nameOf(key) + u' ' + countText(json[key].toInteger());
    }
    return parts.join(", ");
}

QString origin(const QJsonValue& training) {
    return training["base"].isString() ? CardText::tr("Fine-tuned from %1.").arg(training["base"].toString()) + u' '
                                       : QString();
}

} // namespace

QList<std::pair<QString, QString>> cardText(const ModelCard& card) {
    const QJsonValue training = parsed(card.training);
    const QJsonValue validation = parsed(card.validation);
    QStringList classes;
    std::ranges::transform(card.architecture.classes, std::back_inserter(classes), QString::fromStdString);
    return {{CardText::tr("Network"), CardText::tr("%1 at %2 pixels. It suggests frames from a suspicion of %3.")
                                          .arg(QString::fromStdString(card.architecture.encoder),
                                               QString::number(card.architecture.inputSide), figure(card.threshold))},
            {CardText::tr("Trained on"), origin(training) + CardText::tr("%1 frames in %2 groups: %3.")
                                                                .arg(countText(training["frames"].toInteger()),
                                                                     countText(training["groups"].toInteger()),
                                                                     counts(training["classes"], termName))},
            {CardText::tr("Validation"),
             CardText::tr("On %1 frames, which also set its threshold: AUC %2, sensitivity %3, specificity %4. "
                          "Balanced accuracy over the classes %5.")
                 .arg(countText(validation["frames"].toInteger()), figure(validation["abnormal_auc"]),
                      figure(validation["sensitivity"]), figure(validation["specificity"]),
                      figure(validation["balanced_accuracy"]))},
            {CardText::tr("Cannot detect"), termsBeyond(classes).join(", ") + u'.'},
            {CardText::tr("Credit and terms"), QString::fromStdString(card.credit)}};
}

QList<std::pair<QString, QString>> cardText(const PolypCard& card) {
    const QJsonValue training = parsed(card.training);
    const QJsonValue boxed = parsed(card.validation)["boxed_by_polyp"];
    return {
        {CardText::tr("Network"), CardText::tr("Capsule layers on %1 at %2 pixels. It calls benign below %3.")
                                      .arg(QString::fromStdString(card.architecture.stem),
                                           QString::number(card.architecture.input.width), figure(card.benignCutoff))},
        {CardText::tr("Trained on"),
         origin(training) + counts(training["images"], [](const QString& key) { return key; }) + u'.'},
        {CardText::tr("Validation"),
         CardText::tr("Cross-validated on %1 boxed polyps: AUC %2, negative predictive value %3, uncertain %4.")
             .arg(countText(boxed["cases"].toInteger()), figure(boxed["auc"]),
                  figure(boxed["negative_predictive_value"]), figure(boxed["uncertain"]))},
        {CardText::tr("Cannot detect"), cancerNotice()},
        {CardText::tr("Credit and terms"), QString::fromStdString(card.credit)}};
}

} // namespace enteron
