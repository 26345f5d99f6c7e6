#pragma once

#include <QStringList>

namespace enteron {

/// The term of a finding that the reader has not labelled yet.
inline const QString unlabelledTerm = QStringLiteral("unlabelled");

/// For tags alone: no finding is normal.
inline const QString normalTag = QStringLiteral("normal");

/// The stable codes under which findings are stored, in the order in which they are offered.
QStringList termCodes();

/// The term for a model's class; a term's own code stands for itself. An unknown class is "other".
QString termOfClass(const QString& className);

/// The reverse.
QString classOfTerm(const QString& term);

/// A term or a model's class, in the user's language. A class that has no term keeps its own name.
QString termName(const QString& code);

/// The term whose code, class or name is this text, in any letter case; empty if there is none.
QString termNamed(const QString& text);

/// "Superficial ulcer" is an ulcer: the term that a model's class could stand for, or else the term itself.
QString generalTerm(const QString& term);

/// The names of the kinds of lesion that none of these classes stands for.
QStringList termsBeyond(const QStringList& classes);

/// Saurin's grades of bleeding potential: "P0", "P1", "P2".
QStringList gradeCodes();
QString gradeName(const QString& code);

} // namespace enteron
