#pragma once

#include <QStringList>

namespace enteron {

/// The term of a finding that the reader has not labelled yet.
inline const QString unlabelledTerm = QStringLiteral("unlabelled");

/// The stable codes under which findings are stored, in the order in which they are offered.
QStringList termCodes();

/// The term for a model's class; a term's own code stands for itself. An unknown class is "other".
QString termOfClass(const QString& className);

/// A term or a model's class, in the user's language. A class that has no term keeps its own name.
QString termName(const QString& code);

} // namespace enteron
