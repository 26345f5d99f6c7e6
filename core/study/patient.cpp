#include "study/patient.h"

#include <QLocale>

namespace enteron {

bool Patient::isIdentified() const {
    return !name.trimmed().isEmpty() && !id.trimmed().isEmpty() && birthDate.isValid();
}

QString Patient::caption() const {
    QStringList parts{isIdentified() ? QString() : tr("Unidentified"), name.simplified(), displayDate(birthDate),
                      id.simplified()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString displayDate(QDate date) {
    return QLocale().toString(date, Patient::tr("d MMM yyyy", "a date, in QLocale's letters"));
}

QString displayTime(const QDateTime& time) {
    return displayDate(time.toLocalTime().date()) + time.toLocalTime().toString(" HH:mm:ss");
}

} // namespace enteron
