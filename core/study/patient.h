#pragma once

#include <QCoreApplication>
#include <QDate>

namespace enteron {

struct Patient {
    Q_DECLARE_TR_FUNCTIONS(Patient)

public:
    QString name;
    /// The hospital's id.
    QString id;
    QDate birthDate;

    [[nodiscard]] bool isIdentified() const;
    /// One line for every page: what is known, led by "Unidentified" until all three are.
    [[nodiscard]] QString caption() const;

    /// Alike for two studies of one identified patient; empty for an unidentified one.
    [[nodiscard]] QString key() const { return isIdentified() ? caption().toCaseFolded() : QString(); }

    bool operator==(const Patient&) const = default;
};

/// With the month as a word, which no country reads the wrong way round. Empty for an unknown date.
QString displayDate(QDate date);
/// With its date, by this computer's clock.
QString displayTime(const QDateTime& time);

} // namespace enteron
