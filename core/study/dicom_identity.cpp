#include "study/dicom_identity.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace enteron {
namespace {

constexpr std::array keyNames{std::pair("study_uid", &ArchiveKeys::studyUid),
                              std::pair("study_id", &ArchiveKeys::studyId),
                              std::pair("study_time", &ArchiveKeys::studyTime),
                              std::pair("patient_name", &ArchiveKeys::patientName),
                              std::pair("patient_id", &ArchiveKeys::patientId),
                              std::pair("issuer", &ArchiveKeys::issuerOfPatientId),
                              std::pair("patient_sex", &ArchiveKeys::patientSex),
                              std::pair("referring_physician", &ArchiveKeys::referringPhysician)};

QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

QString ArchiveKeys::toText() const {
    QJsonObject json;
    for (const auto& [name, key] : keyNames) {
        json[name] = this->*key;
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ArchiveKeys ArchiveKeys::fromText(const QString& text) {
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    ArchiveKeys keys;
    for (const auto& [name, key] : keyNames) {
        keys.*key = json[name].toString();
    }
    return keys;
}

QString DicomIdentity::examination() const {
    return QStringList{details.patient.name, keys.patientId, keys.issuerOfPatientId,
                       details.patient.birthDate.toString(Qt::ISODate), keys.studyUid}
        .join(u'\n');
}

QString displayedName(const QString& dicomName) {
    QStringList scripts;
    for (const QString& script : dicomName.split(u'=')) {
        const QStringList parts = script.split(u'^');
        const QString given = QStringList{parts.value(3), parts.value(1), parts.value(2)}.join(u' ').simplified();
        scripts << joined({parts.value(0).trimmed(), given, parts.value(4).trimmed()}, ", ");
    }
    return joined(scripts, " = ");
}

QString dicomName(const QString& displayedName) {
    static const QRegularExpression reserved(R"([\\^])");
    QStringList scripts = QString(displayedName).replace(reserved, " ").split(u'=').mid(0, 3);
    for (QString& script : scripts) {
        script = script.section(u',', 0, 0).simplified() + u'^' + script.section(u',', 1).simplified();
    }
    return displayedName.trimmed().isEmpty() ? QString() : scripts.join(u'=');
}

QString dicomUid(const QByteArray& seed) {
    QByteArray number = (seed.isEmpty() ? QUuid::createUuid() : QUuid::createUuidV5(QUuid(), seed)).toRfc4122();
    QString digits;
    while (number.count('\0') < number.size()) {
        int remainder = 0;
        for (char& byte : number) {
            remainder = remainder * 256 + static_cast<uchar>(byte);
            byte = static_cast<char>(remainder / 10);
            remainder %= 10;
        }
        digits.prepend(QString::number(remainder));
    }
    return "2.25." + digits;
}

} // namespace enteron
