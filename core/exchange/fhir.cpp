#include "exchange/fhir.h"

#include "study/terms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace enteron {
namespace {

struct Fhir {
    Q_DECLARE_TR_FUNCTIONS(Fhir)
};

/// FHIR allows no empty value anywhere, so what is unknown is left out.
QJsonValue pruned(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray kept;
        for (const QJsonValue item : value.toArray()) {
            if (const QJsonValue rest = pruned(item); !rest.isNull()) {
                kept.append(rest);
            }
        }
        return kept.isEmpty() ? QJsonValue() : kept;
    }
    if (value.isObject()) {
        QJsonObject kept;
        for (const QString& key : value.toObject().keys()) {
            if (const QJsonValue rest = pruned(value[key]); !rest.isNull()) {
                kept[key] = rest;
            }
        }
        return kept.isEmpty() ? QJsonValue() : kept;
    }
    return value.isString() && value.toString().trimmed().isEmpty() ? QJsonValue() : value;
}

QJsonArray listOf(const QJsonObject& only) {
    QJsonArray list;
    list.append(only);
    return list;
}

QJsonObject coded(const QString& system, const QString& code, const QString& text) {
    return {{"coding", listOf({{"system", system}, {"code", code}})}, {"text", text}};
}

QJsonObject ownCode(const QString& code, const QString& text) {
    return coded("urn:enteron:code", code, text);
}

QJsonObject component(const QString& code, const QString& text, const QString& key, const QJsonValue& value) {
    return pruned(value).isNull() ? QJsonObject() : QJsonObject{{"code", ownCode(code, text)}, {key, value}};
}

QJsonValue quantity(std::optional<double> value, const QString& unit) {
    return value
               ? QJsonObject{{"value", *value}, {"unit", unit}, {"system", "http://unitsofmeasure.org"}, {"code", unit}}
               : QJsonValue();
}

QJsonObject patientOf(const ReportContent& content) {
    const Patient& patient = content.reading.details.patient;
    const QString first = patient.name.section(u'=', 0, 0);
    const bool isSplit = first.contains(u',');
    return {{"resourceType", "Patient"},
            {"identifier", listOf({{"value", patient.id}})},
            {"name", listOf({{"text", patient.name},
                             {"family", isSplit ? first.section(u',', 0, 0).simplified() : QString()},
                             {"given", QJsonArray::fromStringList(first.section(u',', 1).simplified().split(u' '))}})},
            {"birthDate", patient.birthDate.toString(Qt::ISODate)}};
}

QJsonObject observationOf(const Finding& finding, const ReportContent& content) {
    const QString organ = content.transit().locate(finding.frames.first).organ;
    return {{"code", ownCode("finding", Fhir::tr("Capsule endoscopy finding"))},
            {"valueCodeableConcept", ownCode(finding.term, termName(finding.term))},
            {"performer", listOf({{"display", finding.reader}})},
            {"bodySite", QJsonObject{{"text", organ}}},
            {"note", listOf({{"text", finding.note}})},
            {"component",
             QJsonArray{component("first_frame", Fhir::tr("First frame"), "valueInteger", finding.frames.first),
                        component("last_frame", Fhir::tr("Last frame"), "valueInteger", finding.frames.last),
                        component("capsule_time", Fhir::tr("Capsule time"), "valueQuantity",
                                  quantity(content.reading.details.clock.secondsAt(finding.frames.first), "s")),
                        component("saurin", Fhir::tr("Bleeding potential (Saurin)"), "valueString", finding.grade)}}};
}

QJsonObject observationOf(const Polyp& polyp) {
    QJsonArray components;
    for (const PolypField field : polypFields) {
        components.append(field == PolypField::Size
                              ? component(columnOf(field), {}, "valueQuantity", quantity(polyp.sizeMm(), "mm"))
                              : component(columnOf(field), {}, "valueString", polyp[field]));
    }
    return {{"code", ownCode("polyp", polyp.title())}, {"valueString", polyp.description()}, {"component", components}};
}

std::vector<QJsonObject> observationsOf(const ReportContent& content) {
    std::vector<QJsonObject> all;
    std::ranges::transform(content.findings, std::back_inserter(all),
                           [&](const Finding& finding) { return observationOf(finding, content); });
    std::ranges::transform(content.reading.polyps, std::back_inserter(all),
                           [](const Polyp& polyp) { return observationOf(polyp); });
    const TransitTimes transit = content.transit();
    for (const auto& [code, time] :
         {std::pair(ownCode("gastric_transit", Fhir::tr("Gastric transit time")), transit.gastric()),
          std::pair(ownCode("small_bowel_transit", Fhir::tr("Small-bowel transit time")), transit.smallBowel())}) {
        if (time) {
            QJsonObject value = quantity(time->seconds, "s").toObject();
            value["comparator"] = time->atLeast ? ">" : "";
            all.push_back({{"code", code}, {"valueQuantity", value}});
        }
    }
    return all;
}

QString statusOf(const ReportContent& content) {
    if (!content.signature) {
        return "preliminary";
    }
    return content.signature->version > 1 ? "amended" : "final";
}

} // namespace

QByteArray fhirBundle(const ReportContent& content, const QByteArray& pdf) {
    QJsonArray entries;
    const auto add = [&entries](const QJsonObject& resource) {
        const QString url = "urn:uuid:" + QUuid::createUuid().toString(QUuid::WithoutBraces);
        entries.append(QJsonObject{{"fullUrl", url}, {"resource", resource}});
        return QJsonObject{{"reference", url}};
    };
    const StudyDetails& details = content.reading.details;
    const QJsonObject subject = add(patientOf(content));
    const auto about = [&](QJsonObject resource, const QString& type) {
        resource["resourceType"] = type;
        resource["status"] = statusOf(content);
        resource["subject"] = subject;
        resource["effectiveDateTime"] = details.date.toString(Qt::ISODate);
        return resource;
    };
    QJsonArray results;
    for (const QJsonObject& observation : observationsOf(content)) {
        results.append(add(about(observation, "Observation")));
    }
    const QString issued = content.createdAt.toUTC().toString(Qt::ISODate);
    const QJsonObject accession{{"type", coded("http://terminology.hl7.org/CodeSystem/v2-0203", "ACSN", {})},
                                {"value", details.accession}};
    add(about({{"identifier", details.accession.isEmpty() ? QJsonArray() : listOf(accession)},
               {"code", coded("http://loinc.org", content.loincCode(), content.title())},
               {"issued", issued},
               {"resultsInterpreter", listOf({{"display", content.author()}})},
               {"result", results},
               {"conclusion", details.conclusion},
               {"presentedForm", listOf({{"contentType", "application/pdf"},
                                         {"data", QString::fromLatin1(pdf.toBase64())},
                                         {"title", content.title() + ". " + researchUseNotice()}})}},
              "DiagnosticReport"));
    const QJsonObject bundle{
        {"resourceType", "Bundle"}, {"type", "collection"}, {"timestamp", issued}, {"entry", entries}};
    return QJsonDocument(pruned(bundle).toObject()).toJson();
}

} // namespace enteron
