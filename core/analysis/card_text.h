#pragma once

#include "learning/model_card.h"
#include "learning/polyp_card.h"

#include <QList>

namespace enteron {

/// A model's card for people to read, as pairs of a heading and a text.
QList<std::pair<QString, QString>> cardText(const ModelCard& card);
QList<std::pair<QString, QString>> cardText(const PolypCard& card);

} // namespace enteron
